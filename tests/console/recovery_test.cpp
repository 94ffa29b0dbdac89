#include "console_driver.h"
#include "ledger/requests/messages.h"
#include "support/test_target.h"

namespace oncebook::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    /// The other side has "there", has never heard of "absent", and cannot say for the rest.
    static SettingValues withLookUp(const TestTarget& supplier) {
        SettingValues settings = supplier.settings();
        settings["lookup.command"] = toJson(
            QStringList{"sh", "-c", "case $ONCEBOOK_KEY in there) echo PO-7;; absent) exit 3;; *) exit 1;; esac"});
        settings["lookup.absent_when"] = "3";
        return settings;
    }

private slots:
    void checkNowSettlesWhatIsFoundAndOnlyAdvisesOnWhatIsAbsent() {
        ONCEBOOK_NEEDS_NO_SERVICE();
        const TestTarget supplier;
        TestLedger ledger(withLookUp(supplier));
        for (const char* key : {"there", "absent"}) {
            ledger.attempt(key, {.result = ReportResult::Unknown}, {.payload = json("1")});
        }
        const Console console(ledger);
        console.select("absent");
        QCOMPARE(console.text("lookUp"), "Not looked up yet");
        console.click("checkButton");
        QTRY_VERIFY(console.text("lookUp").startsWith("The other side does not have it"));
        QCOMPARE(console.text("state"), "Needs review");
        QCOMPARE(ledger.item("there").state, State::NeedsReview);
        console.select("there");
        console.press("Ctrl+E");
        QTRY_COMPARE(console.text("state"), "Done");
        QCOMPARE(ledger.item("there").externalId, "PO-7");
    }

    void theFourStepsResumeOnlyWhatIsConfirmedUndone() {
        const TestTarget supplier;
        TestLedger ledger(withLookUp(supplier), Time::Real);
        for (const char* key : {"there", "absent", "no-answer"}) {
            ledger.attempt(key, {.result = ReportResult::Unknown}, {.payload = json("1")});
        }
        ledger.announce("night", {"not-started"});
        const Console console(ledger);
        console.runCommand("Recovery");
        console.click("pauseButton");
        QTRY_VERIFY(console.text("text1").startsWith("It is paused"));
        console.click("lookButton");
        QTRY_COMPARE(console.text("text3"), "Uncertain: 2. Of those, the other side says that it does not have: 1.");
        console.click("absentButton");
        QTRY_COMPARE(console.text("confirmButton"), "Apply to 1 item");
        console.click("confirmation");
        console.click("confirmButton");
        QTRY_VERIFY(console.text("text4").startsWith("Known not to have happened: 2."));
        QCOMPARE(supplier.count(), 0);
        console.click("resumeButton");
        console.the("name");
        console.press("Escape");
        QTRY_VERIFY(!console.hasDialog());
        QVERIFY(ledger.call(ListFlows{}).flows.at(0).paused);
        console.click("resumeButton");
        console.the("name");
        console.type("The supplier is back");
        console.press("Ctrl+Return");
        QTRY_COMPARE(console.text("resumeButton"), "Re-run those…");
        console.click("resumeButton");
        QTRY_COMPARE(console.text("confirmButton"), "Send 2 items");
        console.click("confirmButton");
        QTRY_COMPARE(ledger.keys("state:open"), QStringList{"no-answer"});
        QCOMPARE(supplier.count(), 2);
        QCOMPARE(supplier.count("absent") + supplier.count("not-started"), 2);
    }

    void refusedEventsShowOnTheOverview() {
        const TestTarget supplier;
        TestLedger ledger(supplier.settings());
        const Console console(ledger);
        QVERIFY(ledger.call(BeginSend{.flow = "orders", .message = {.body = "{}"}}).rejection.has_value());
        QTRY_VERIFY(console.text("watch").contains("orders refused 1 event"));
        QCOMPARE(console.text("headline"), "Some events were refused");
        QVERIFY(console.tabTo("watch"));
        console.press("Tab,Return");
        QTRY_COMPARE(console.text("headline"), "Nothing needs a person right now");
    }

    void theDrillRunsAndIsSavedAsPdf() {
        const TestLedger ledger;
        const Console console(ledger);
        console.runCommand("drill");
        console.click("confirmButton");
        QTRY_COMPARE(console.column("cases", 3), QStringList(9, "Passed"));
        console.click("pdfButton");
        console.saveAs(ledger.file("drill.pdf"));
        QTRY_VERIFY(console.messages().startsWith("Saved as"));
        QVERIFY(readFile(ledger.file("drill.pdf")).startsWith("%PDF"));
        if (const QString folder = qEnvironmentVariable("ONCEBOOK_SCREENSHOTS"); !folder.isEmpty()) {
            writeFile(folder + "/drill.pdf", readFile(ledger.file("drill.pdf")));
        }
    }
};

ONCEBOOK_SUITE(RecoveryTest);

} // namespace oncebook::test

#include "recovery_test.moc"
