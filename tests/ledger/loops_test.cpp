#include "ledger/requests/incident_review.h"
#include "ledger/requests/incidents.h"
#include "ledger/requests/summaries.h"
#include "support/test_ledger.h"

namespace oncebook::test {

class LoopsTest : public QObject {
    Q_OBJECT

    static ClaimOutcome goRound(TestLedger& book, const QString& flow, const QString& record) {
        book.advance(1s);
        book.flow = flow;
        return book.claim(record + u'|' + formatInstant(book.now())).outcome;
    }
    static QString missing(TestLedger& book) {
        const std::optional<Instant> since = book.call(GetSummary{}).flows.at(0).missingSince;
        return since ? formatInstant(*since).left(16) : QString();
    }

private slots:
    void twoFlowsThatTriggerEachOtherAreStoppedByDefault() {
        TestLedger book;
        book.addFlow("crm");
        book.addFlow("bystander");
        QCOMPARE(goRound(book, "bystander", "contact-17"), ClaimOutcome::Granted);
        for (int round = 0; round < 100; ++round) {
            QCOMPARE(goRound(book, "orders", "contact-17"), ClaimOutcome::Granted);
            QCOMPARE(goRound(book, "crm", "contact-17"), ClaimOutcome::Granted);
        }
        QCOMPARE(goRound(book, "orders", "contact-17"), ClaimOutcome::Limited);
        const QStringList kept = book.keys("state:received");
        QCOMPARE(kept.size(), 1);
        QCOMPARE(goRound(book, "orders", "contact-18"), ClaimOutcome::Granted);

        const IncidentView loop = book.call(GetSummary{}).loops.at(0);
        QCOMPARE(loop.cause, IncidentCause::Loop);
        QVERIFY(loop.evidence.contains("contact-17"));
        QCOMPARE(jsonAt(toJson(book.call(PauseIncidentFlows{loop.id}, actor("operator-a"))), "flows.name"),
                 "orders,crm");
        QVERIFY(book.call(GetSummary{}).loops.empty());

        book.call(PauseFlow{.name = "orders", .paused = false});
        QCOMPARE(book.claim(kept.first()).outcome, ClaimOutcome::Limited);
        book.advance(1h);
        QCOMPARE(book.claim(kept.first()).outcome, ClaimOutcome::Granted);
        QCOMPARE(book.faults(), QStringList());
    }

    void keysThatOnlyLookLikeALoopAreNotLimited() {
        TestLedger book(SettingValues{{"limit.record", "2/1h"}});
        for (int i = 0; i < 5; ++i) {
            QCOMPARE(goRound(book, "orders", "ping"), ClaimOutcome::Granted);
            QVERIFY(book.claim("sensor-7|" + formatInstant(book.now() - (30 * 24h))).proceed);
            QVERIFY(book.claim(QString("shop-1|%1").arg(1'234'567'890 + i)).proceed);
        }
    }

    void aRecordCanBeNamedAndAViewerIsNotShownIt() {
        TestLedger book(SettingValues{{"record", "contact.mail"}, {"limit.record", "1/1h"}});
        const Work work{.payload = json("{\"contact\":{\"mail\":\"a@example.org\"}}")};
        book.attempt("evt-1", {ReportResult::NotDone}, work);
        QCOMPARE(book.claim("evt-1", work).outcome, ClaimOutcome::Granted);
        QCOMPARE(book.claim("evt-2", work).outcome, ClaimOutcome::Limited);
        QVERIFY(toJson(book.call(ListIncidents{})).contains("a@example.org"));
        QVERIFY(!toJson(book.call(ListIncidents{}, actor("v", Role::Viewer))).contains("a@example.org"));
    }

    void aWholeFlowCanBeLimited() {
        TestLedger book(SettingValues{{"limit.total", "2/1d"}});
        QVERIFY(book.claim("a").proceed && book.claim("b").proceed);
        QCOMPARE(book.claim("c").outcome, ClaimOutcome::Limited);
        QCOMPARE(book.claim("a").outcome, ClaimOutcome::InProgress);
        book.set({{"limit.total", "3/1d"}});
        QVERIFY(book.claim("c").proceed);
    }

    void anEventWithTheFlowsMarkerIsRefused() {
        TestLedger book(SettingValues{{"marker", "oncebook-sync"}, {"marker.field", "updated_by"}});
        const ClaimResult granted = book.claim("a", {.payload = json("{\"updated_by\":\"clerk\"}")});
        QCOMPARE(granted.marker, "oncebook-sync");
        const Work echo{.payload = json("{\"updated_by\":\"oncebook-sync\"}")};
        QCOMPARE(book.claim("a", echo).outcome, ClaimOutcome::Echo);
        QCOMPARE(book.claim("b", echo).outcome, ClaimOutcome::Echo);
        book.tick();
        QCOMPARE(book.keys("state:changed,received"), QStringList());
        QVERIFY(book.call(GetSummary{}).loops.empty());
        QCOMPARE(book.call(ListIncidents{}).incidents.at(0).items, 2);
    }

    // It is Saturday, 09:00 UTC.
    void silencePastADeadlineIsFlagged() {
        TestLedger book(SettingValues{{"expect", "by 06:00 each day Asia/Seoul"}});
        QCOMPARE(missing(book), "");
        book.claim("too early");
        book.advance(12h);
        QCOMPARE(missing(book), "2027-01-02T21:00");
        book.claim("too early");
        QCOMPARE(missing(book), "2027-01-02T21:00");
        book.claim("late");
        QCOMPARE(missing(book), "");

        book.set({{"expect", "from 22:00 by 06:00 tue-fri UTC"}});
        book.advance(49h + 30min);
        QCOMPARE(missing(book), "");
        book.claim("Monday night");
        book.advance(8h);
        QCOMPARE(missing(book), "");
        book.advance(24h);
        QCOMPARE(missing(book), "2027-01-06T06:00");

        book.set({{"expect", "every 2h"}});
        QCOMPARE(missing(book), "");
        book.advance(2h + 1s);
        QCOMPARE(missing(book), "2027-01-06T08:30");
        for (const char* bad : {"by 06:00", "by 25:00 UTC", "soon", "every", "by 06:00 Mars/Olympus"}) {
            QCOMPARE(problemOf([&] { book.set({{"expect", bad}}); }), "bad_request");
        }
    }
};

ONCEBOOK_SUITE(LoopsTest);

} // namespace oncebook::test

#include "loops_test.moc"
