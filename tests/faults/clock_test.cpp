#include "quick_folder.h"
#include "support/test_ledger.h"
#include "support/test_target.h"

namespace oncebook::test {

class ClockTest : public QObject {
    Q_OBJECT

    static void addSteps() {
        QTest::addColumn<int>("minutes");
        constexpr int year = 365 * 24 * 60;
        for (const int minutes : {-60 * year, -year, -10, 10, year, 60 * year}) {
            QTest::addRow("%+d minutes", minutes) << minutes;
        }
    }

    static Duration step() {
        QFETCH(const int, minutes);
        return std::chrono::minutes(minutes);
    }

private slots:
    void initTestCase() { useQuickFolders(); }

    void aStepFreesNoKey_data() { addSteps(); }
    void aStepFreesNoKey() {
        TestLedger book;
        const Ticket running = book.claim("running").ticket.value();
        book.attempt("done", {ReportResult::Done});
        book.attempt("unknown", {ReportResult::Unknown});
        book.advance(step());
        QCOMPARE(book.claim("running").outcome, step() > 0s ? ClaimOutcome::NeedsReview : ClaimOutcome::InProgress);
        QCOMPARE(book.claim("done").outcome, ClaimOutcome::Duplicate);
        QCOMPARE(book.claim("unknown").outcome, ClaimOutcome::NeedsReview);
        book.attempt("meanwhile", {ReportResult::Done});

        book.advance(-step());
        for (const char* key : {"running", "done", "unknown", "meanwhile"}) {
            QVERIFY2(!book.claim(key).proceed, key);
        }
        QCOMPARE(book.report(running, {ReportResult::Done}).item.item.state, State::Done);
        QVERIFY(book.claim("afterwards").proceed);
        QCOMPARE(book.keys("").size(), 5);
        QCOMPARE(book.faults(), QStringList());
    }

    void aStepSendsNothingAgain_data() { addSteps(); }
    void aStepSendsNothingAgain() {
        TestTarget target;
        target.script({{Conduct::Close}});
        TestLedger book(target.settings());
        for (const char* key : {"reply lost", "queued"}) {
            book.tick();
            book.attempt(key, {ReportResult::NotDone});
            QVERIFY(book.decide(Action::Rerun, key).applied());
        }
        for (const Duration change : {step(), -step()}) {
            book.advance(change);
            book.tick();
        }
        QCOMPARE(target.count("reply lost"), 1);
        QCOMPARE(target.count("queued"), 1);
        QCOMPARE(book.keys("state:needs_review"), QStringList{"reply lost"});
    }

    void historyKeepsItsOrderWhenTimeGoesBack() {
        TestLedger book;
        const Ticket ticket = book.claim("SO-1").ticket.value();
        book.advance(-24h);
        book.report(ticket, {ReportResult::Unknown});
        book.advance(-24h);
        QVERIFY(book.decide(Action::Happened, "SO-1").applied());
        QList<EventKind> kinds;
        for (const Event& event : book.detail("SO-1").history) {
            kinds << event.kind;
        }
        QCOMPARE(kinds, (QList{EventKind::Granted, EventKind::Reported, EventKind::Decided}));
    }

    // The target forgets a key by its own clock, and a time before the attempt says nothing about that.
    void aStepToBeforeTheAttemptAllowsNoSafeRepeat() {
        TestLedger book(SettingValues{{"repeat_safe_for", "1h"}});
        book.attempt("SO-1", {ReportResult::Unknown});
        book.advance(2h);
        QCOMPARE(book.claim("SO-1").outcome, ClaimOutcome::NeedsReview);
        book.advance(-24h);
        QCOMPARE(book.claim("SO-1").outcome, ClaimOutcome::NeedsReview);
        book.set({{"repeat_safe_for", "always"}});
        QVERIFY(book.claim("SO-1").proceed);
    }
};

ONCEBOOK_SUITE(ClockTest);

} // namespace oncebook::test

#include "clock_test.moc"
