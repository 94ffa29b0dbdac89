#include "ledger/requests/flows.h"
#include "ledger/requests/incidents.h"
#include "ledger/requests/upkeep.h"
#include "support/test_ledger.h"
#include "traffic.h"

namespace oncebook::test {

class DiagnosisTest : public QObject {
    Q_OBJECT

    static std::vector<IncidentView> incidentsIn(TestLedger& book) {
        book.tick();
        return book.call(ListIncidents{}).incidents;
    }

    static void repeatAfter(TestLedger& book, const QString& key, const QString& gaps, const Work& work = {}) {
        book.attempt(key, {ReportResult::Done}, work);
        for (const Duration gap : RetrySchedule::parse(gaps).gaps) {
            book.advance(gap);
            book.claim(key, work);
        }
    }

private slots:
    /// ONCEBOOK_SEEDS=1001-1040 gives the matrix in the manager's guide.
    void causesAreRightInLabelledTraffic() {
        const QString seeds = qEnvironmentVariable("ONCEBOOK_SEEDS", "1-2");
        std::map<QString, std::map<QString, int>> matrix;
        int right = 0;
        int all = 0;
        for (quint32 seed = seeds.section(u'-', 0, 0).toUInt(); seed <= seeds.section(u'-', -1).toUInt(); ++seed) {
            Traffic traffic(seed);
            for (const Traffic::Story& story : traffic.play(20)) {
                const std::vector<IncidentView> found =
                    traffic.ledger().call(GetItem{story.flow, Key::parse(story.key)}).incidents;
                const QString cause =
                    found.empty() ? QString("none") : nameOf(std::ranges::max(found, {}, &Incident::kind).cause);
                ++matrix[story.label][cause];
                right += cause == story.label ? 1 : 0;
                ++all;
                QVERIFY2(story.happenedTwice
                             == (std::ranges::count(found, IncidentKind::Escaped, &Incident::kind) == 1),
                         qPrintable(story.key));
            }
            QCOMPARE(traffic.ledger().call(VerifyLedger{}).faults, QStringList());
        }
        for (const auto& [label, causes] : matrix) {
            QString line = label + u':';
            for (const auto& [cause, count] : causes) {
                line += QString(" %1 %2").arg(cause).arg(count);
            }
            qInfo("%s", qPrintable(line));
        }
        qInfo("%d of %d are right", right, all);
        QVERIFY(right * 100 >= all * 95);
    }

    void aTimerIsOneIncidentWhoseAmountCountsOnce() {
        TestLedger book;
        const Work work{.money = {Amount::parse("19.90"), "EUR"}, .source = "timer"};
        book.attempt("job", {ReportResult::Done}, work);
        for (int run = 2; run <= 613; ++run) {
            book.advance(1h + Duration(run * 7919 % 3000));
            book.claim("job", work);
            if (run < 12 || run % 150 == 0) {
                book.call(DetectDuplicates{});
            }
        }
        const std::vector<IncidentView> found = incidentsIn(book);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].cause, IncidentCause::Spinning);
        QCOMPARE(found[0].duplicates, 612);
        QCOMPARE(jsonAt(toJson(found[0]), "amount"), "19.90");
    }

    void aPlatformsScheduleIsNamed() {
        TestLedger book;
        repeatAfter(book, "z", "5m10s,31m,59m");
        QVERIFY(incidentsIn(book).at(0).evidence.contains("Zapier"));
        repeatAfter(book, "m", "1m,10m,10m,30m");
        QVERIFY(incidentsIn(book).at(0).evidence.contains("Make"));
        repeatAfter(book, "n", "5m");
        QCOMPARE(incidentsIn(book).at(0).diagnosis.clue, Clue::LaterAgain);
    }

    void redeliveriesRollUpBelowAnEscape() {
        TestLedger book;
        book.attempt("twice", {ReportResult::Done});
        book.decide(Action::Handled, "twice");
        for (int i = 0; i < 400; ++i) {
            repeatAfter(book, QString::number(i), "1s,1s",
                        {.money = {Amount::parse("0.10"), i % 4 == 0 ? "KRW" : "USD"}});
        }
        const std::vector<IncidentView> found = incidentsIn(book);
        QCOMPARE(jsonAt(toJson(IncidentPage{found}), "incidents.kind"), "escaped,blocked");
        QCOMPARE(found[1].cause, IncidentCause::Redelivery);
        QCOMPARE(found[1].items, 400);
        QCOMPARE(found[1].duplicates, 800);
        QCOMPARE(jsonAt(toJson(found[1]), "amounts.amount"), "10.00,30.00");
        const IncidentPage first = book.call(ListIncidents{.limit = 1});
        QCOMPARE(book.call(ListIncidents{.cursor = first.nextCursor}).incidents.at(0).id, found[1].id);
    }

    void workThatOnlyWaitedIsNoDuplicate() {
        TestLedger book;
        book.call(PauseFlow{.name = "orders"});
        for (int i = 0; i < 12; ++i) {
            book.claim("a");
        }
        QCOMPARE(incidentsIn(book).size(), 0);
    }

    void twoKeysAreSuspectedUntilBothAreDone() {
        TestLedger book;
        const Work work{.payload = json("{\"order_id\":\"SO-1\"}"), .money = {Amount::parse("5"), "USD"}};
        book.attempt("SO-1|2027-01-02T09:00:00Z", {ReportResult::Done}, work);
        QCOMPARE(incidentsIn(book).size(), 0);
        book.advance(20h);
        const Ticket ticket = *book.claim("SO-1|2027-01-03T05:00:00Z", work).ticket;
        QCOMPARE(incidentsIn(book).at(0).kind, IncidentKind::Suspected);
        book.report(ticket, {ReportResult::Done});
        const IncidentDetail detail = book.call(GetIncident{incidentsIn(book).at(0).id});
        QCOMPARE(detail.incident.kind, IncidentKind::Escaped);
        QCOMPARE(jsonAt(toJson(detail), "amount"), "5");
        QCOMPARE(detail.second->event.at - detail.first->event.at, 20h);
    }
};

ONCEBOOK_SUITE(DiagnosisTest);

} // namespace oncebook::test

#include "diagnosis_test.moc"
