#include "console_driver.h"
#include "ledger/requests/flows.h"
#include "ledger/requests/incident_review.h"
#include "ledger/requests/incidents.h"

#include <QComboBox>

namespace oncebook::test {

class IncidentsTest : public QObject {
    Q_OBJECT

private slots:
    void aManagerReviewsAndClosesTheWorstFirst() {
        TestLedger ledger;
        ledger.attempt("noise", {ReportResult::Done});
        ledger.attempt("SO-1", {.result = ReportResult::Done, .externalId = "PO-1"},
                       {.money = {Amount::parse("1240.00"), "USD"}});
        ledger.decide(Action::Handled, "SO-1");
        ledger.claim("noise");
        const Console console(ledger);
        console.runCommand("Incidents");
        QTRY_COMPARE(console.column("table", 0), (QStringList{"Happened twice", "Blocked"}));
        QTRY_VERIFY(console.text("facts").contains("PO-1"));

        console.open("Return");
        console.type("manager-a");
        console.click("statusButton");
        QTRY_VERIFY(console.messages().contains("Say what was done"));
        console.click("fix");
        console.type("Cancelled by phone");
        console.click("amount");
        console.type("1,24");
        console.click("statusButton");
        QTRY_VERIFY(console.messages().contains("not an amount"));
        console.click("amount");
        console.press("End");
        console.type("0.00");
        console.click("statusButton");
        QTRY_VERIFY(!console.hasDialog());
        const Incident closed = ledger.call(ListIncidents{.status = IncidentStatus::Closed}).incidents.at(0);
        QCOMPARE(closed.owner, "manager-a");
        QCOMPARE(closed.recovered, (Money{Amount::parse("1240.00"), "USD"}));
    }

    void aReportedDuplicateIsRecordedAndReported() {
        const TestLedger ledger;
        const Console console(ledger);
        console.runCommand("Record a reported");
        console.click("key");
        console.type("<b>SO-9");
        console.click("note");
        console.type("Two parcels came");
        console.press("Return");
        QTRY_COMPARE(console.text("subject"), "<b>SO-9");

        console.click("reportButton");
        console.click("confirmButton");
        console.saveAs(ledger.file("report.pdf"));
        QTRY_VERIFY(console.messages().contains("report.pdf"));
        QVERIFY(readFile(ledger.file("report.pdf")).startsWith("%PDF"));
    }

    void theIncidentsOnShowAreExported() {
        TestLedger ledger;
        for (const char* key : {"closed", "open"}) {
            ledger.attempt(key, {.result = ReportResult::Done, .externalId = "PO-1"});
            ledger.decide(Action::Handled, key);
        }
        const Incident first = ledger.call(ListIncidents{}).incidents.at(1);
        ledger.call(ReviewIncident{.decisionId = randomId(),
                                   .id = first.id,
                                   .version = first.version,
                                   .fix = "Cancelled",
                                   .status = IncidentStatus::Closed});
        const Console console(ledger);
        console.runCommand("Incidents");
        QTRY_COMPARE(console.column("table", 0).size(), 1);
        console.runCommand("Export the incidents");
        console.saveAs(ledger.file("shown.jsonl"));
        QTRY_VERIFY(console.messages().endsWith("1 row"));
        QCOMPARE(jsonAt(readFile(ledger.file("shown.jsonl")), "key"), "open");

        console.runCommand("Flows");
        console.runCommand("Export the incidents");
        console.saveAs(ledger.file("all.jsonl"));
        QTRY_VERIFY(console.messages().contains("2 rows"));
    }

    void oneClickPausesALoop() {
        TestLedger ledger(SettingValues{{"limit.total", "1/1h"}});
        ledger.claim("a");
        ledger.claim("b");
        const Console console(ledger);
        QTRY_COMPARE(console.text("headline"), "A flow is in a loop");
        console.runCommand("Incidents");
        QTRY_COMPARE(console.text("subject"), "b");
        QVERIFY(console.tabTo("pauseButton"));
        console.press("Space");
        QTRY_VERIFY(console.messages().contains("Paused: orders"));
        QCOMPARE(ledger.claim("c").item.item.state, State::Received);
        QVERIFY(ledger.call(ListFlows{}).flows.at(0).paused);
    }
};

ONCEBOOK_SUITE(IncidentsTest);

} // namespace oncebook::test

#include "incidents_test.moc"
