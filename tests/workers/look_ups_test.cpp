#include "exchange/item_scan.h"
#include "ledger/requests/look_ups.h"
#include "ledger/requests/messages.h"
#include "support/test_ledger.h"
#include "support/test_target.h"

namespace oncebook::test {

class LookUpsTest : public QObject {
    Q_OBJECT

    static constexpr int many = 2100;

    std::optional<TestTarget> m_other;
    std::optional<TestLedger> m_book;

    void after(Duration wait, const Reaction& answer) {
        m_other->script({answer});
        m_book->advance(wait);
        m_book->tick();
    }
    void trustAbsent() { m_book->set({{"lookup.trust_absent", "true"}, {"lookup.absent_when", "404"}}); }
    State state() { return m_book->item("a").state; }
    void queueSend(const QString& key) {
        m_book->call(ReceiveHook{.flow = "orders",
                                 .message = {.headers = {{"x-sender", "1"}}, .query = {{"key", key}}, .body = "{}"}});
    }
    /// More than one transaction takes on.
    void claimMany(const QString& prefix) {
        for (int batch = 0; batch < 3; ++batch) {
            ClaimKeys request;
            for (int i = 0; i < many / 3; ++i) {
                request.claims.push_back(
                    {.flow = m_book->flow, .key = Key::parse(QString("%1-%2-%3").arg(prefix).arg(batch).arg(i))});
            }
            m_book->call(request);
        }
    }
    qint64 countPlanned(const std::function<bool(Instant)>& isWanted) {
        qint64 count = 0;
        scanItems(m_book->ledger(), {}, [&](const ScannedItem& each) {
            count += each.view.item.lookUpAt && isWanted(*each.view.item.lookUpAt) ? 1 : 0;
        });
        return count;
    }

private slots:
    void init() {
        m_other.emplace();
        m_book.emplace(SettingValues{{"lookup.url", m_other->url() + "?ref={key}"}});
    }
    void cleanup() { QCOMPARE(m_book->faults(), QStringList()); }

    void foundSettlesAStuckItemButALiveOneIsLeftAlone() {
        m_book->set({{"lookup.id", "orders.id"}});
        m_book->claim("a&b");
        after(4min, {});
        QCOMPARE(m_other->count(), 0);
        after(1min, {.body = R"({"orders":[{"id":12345678901234567891}]})"});
        QCOMPARE(m_other->deliveries().at(0).method, "GET");
        QCOMPARE(m_other->deliveries().at(0).path, "/orders?ref=a%26b");
        const Item item = m_book->item("a&b");
        QCOMPARE(item.state, State::Done);
        QCOMPARE(item.externalId, "12345678901234567891");
        QVERIFY(item.settledAs == Settlement::LookedUp);
    }

    void pendingKeepsAnAcceptedJobAlive() {
        m_book->set({{"lookup.pending_when", "status=queued"}});
        m_book->attempt("a", {ReportResult::Accepted});
        for (int i = 0; i < 3; ++i) {
            after(50min, {.body = R"({"id":1,"status":"queued"})"});
            QVERIFY(m_book->item("a").isLive(m_book->now() + 59min));
        }
        after(1min, {.body = R"({"id":1,"status":"sent"})"});
        QCOMPARE(state(), State::Done);
    }

    void absentOnlyAdvises() {
        m_book->attempt("a", {ReportResult::Unknown});
        for (int i = 0; i < 3; ++i) {
            after(1h, {.status = 404});
        }
        QVERIFY(m_book->item("a").lookUpAnswer == LookUpAnswer::Absent);
        QCOMPARE(m_book->claim("a").outcome, ClaimOutcome::NeedsReview);
    }

    void trustTakesALapsedLeaseAndTwoAnswersApart() {
        QCOMPARE(problemOf([&] { m_book->set({{"lookup.trust_absent", "true"}}); }), "bad_request");
        trustAbsent();
        m_book->attempt("a", {ReportResult::Unknown});
        for (const Duration wait : {0min, 5min, 4min}) {
            after(wait, {.status = 404});
            QCOMPARE(state(), State::NeedsReview);
        }
        after(1min, {.status = 404});
        QCOMPARE(state(), State::Failed);
        QCOMPARE(m_book->claim("a").outcome, ClaimOutcome::Granted);
    }

    void aSignOfLifeStartsTheCountAgain() {
        trustAbsent();
        const Ticket ticket = m_book->claim("a").ticket.value();
        after(5min, {.status = 404});
        m_book->call(RenewLease{ticket});
        after(5min, {.status = 404});
        QCOMPARE(state(), State::Processing);
        m_book->advance(10min);
        m_book->report(ticket, {ReportResult::Unknown});
        after(0min, {.status = 404});
        QCOMPARE(state(), State::NeedsReview);
        after(5min, {.status = 404});
        QCOMPARE(state(), State::Failed);
    }

    void absentDoesNotCountWhileTheLedgerMayStillBeSending() {
        trustAbsent();
        m_book->set(m_other->settings());
        m_book->set({{"target.timeout", "1h"}});
        QVERIFY(m_book->call(BeginSend{.flow = "orders", .message = {.query = {{"key", "a"}}}}).order);
        for (const Duration wait : {5min, 5min, 50min}) {
            after(wait, {.status = 404});
            QCOMPARE(state(), State::Processing);
        }
        after(5min, {.status = 404});
        QCOMPARE(state(), State::Failed);
    }

    void aReopenedItemIsNotSettledByAnOldRequest() {
        m_book->attempt("a", {ReportResult::Unknown});
        m_book->call(AskLookUps{.flow = "orders"});
        QVERIFY(m_book->decide(Action::Happened, "a").applied() && m_book->decide(Action::Reopen, "a").applied());
        after(1h, {});
        QCOMPARE(state(), State::NeedsReview);
    }

    void noAnswerNeverCounts() {
        trustAbsent();
        m_book->attempt("a", {ReportResult::Unknown});
        after(5min, {.status = 404});
        for (const Reaction& reaction : std::vector<Reaction>{{Conduct::Close},
                                                              {Conduct::CutBody, 404},
                                                              {.status = 500},
                                                              {.status = 401},
                                                              {.status = 302},
                                                              {.body = "<html>Sign in</html>"},
                                                              {.body = R"({"id":null})"}}) {
            after(10min, reaction);
            QCOMPARE(state(), State::NeedsReview);
            QVERIFY(m_book->item("a").lookUpAnswer == LookUpAnswer::NoAnswer);
        }
        QCOMPARE(m_other->count(), 8);
    }

    void foundOnlyAdvisesAfterAnEarlierEffect() {
        m_book->attempt("a", {ReportResult::Done});
        QVERIFY(m_book->decide(Action::Repeat, "a").applied());
        m_book->attempt("a", {ReportResult::Unknown});
        after(1min, {});
        QVERIFY(m_book->item("a").lookUpAnswer == LookUpAnswer::Found);
        QCOMPARE(state(), State::NeedsReview);
    }

    void anItemsCapHoldsAcrossRestartsButNotForAPerson() {
        m_book->set({{"lookup.max", "2"}});
        m_book->attempt("a", {ReportResult::Unknown});
        for (const auto& [wait, total] : std::vector<std::pair<Duration, int>>{{0s, 1}, {59s, 1}, {1s, 2}, {1h, 2}}) {
            after(wait, {.status = 500});
            QCOMPARE(m_other->count(), total);
            m_book->restart();
        }
        QCOMPARE(m_book->call(AskLookUps{.flow = "orders"}).asked, 1);
        after(0s, {});
        QCOMPARE(state(), State::Done);
    }

    void aFlowsPaceHolds() {
        m_book->set({{"lookup.per_minute", "10"}});
        for (int i = 0; i < 25; ++i) {
            m_book->attempt(QString::number(i), {ReportResult::Unknown});
        }
        for (const int total : {10, 10, 20, 20, 25}) {
            m_book->tick();
            QCOMPARE(m_other->count(), total);
            m_book->advance(30s);
        }
    }

    void aNewLookUpReachesVeryManyItemsInStepsThatSurviveARestart() {
        m_book->set({{"lookup.url", ""}});
        m_book->addFlow("other");
        m_book->flow = "other";
        claimMany("other");
        m_book->flow = "orders";
        claimMany("a");
        m_book->set({{"lookup.url", m_other->url() + "?ref={key}"}, {"lookup.per_minute", "1"}});
        const auto any = [](Instant) { return true; };
        QCOMPARE(countPlanned(any), 0);
        for (int step = 0; step < 3; ++step) {
            QVERIFY(!m_book->call(SweepLookUps{}).caughtUp);
        }
        QCOMPARE(countPlanned(any), 3000 - many);
        m_book->restart();
        after(5min, {.status = 500});
        QCOMPARE(countPlanned(any), many);
        QCOMPARE(m_other->count(), 1);
        QVERIFY(m_book->call(SweepLookUps{}).caughtUp);
    }

    void askingForOneDoesNotWaitForThePlansOfVeryMany() {
        m_book->attempt("a", {ReportResult::Unknown});
        claimMany("live");
        m_book->set({{"lookup.url", m_other->url() + "?other={key}"}});
        QCOMPARE(m_book->call(AskLookUps{.flow = "orders", .key = Key::parse("a")}).asked, 1);
        const DueWork asked = m_book->call(FindDueWork{.onlyAskedLookUps = true});
        QCOMPARE(asked.lookUps.size(), 1U);
        QVERIFY(!asked.lookUpSweep);
        QVERIFY(m_book->call(FindDueWork{}).lookUpSweep);
    }

    void askingForVeryManyCountsAndReachesOnlyTheUncertain() {
        m_book->set({{"lookup.per_minute", "1"}});
        claimMany("stuck");
        m_book->advance(5min);
        claimMany("live");
        QCOMPARE(m_book->call(AskLookUps{.flow = "orders"}).asked, many);
        after(0s, {.status = 500});
        QCOMPARE(m_other->count(), 1);
        QVERIFY(countPlanned([](Instant at) { return at == Instant(); }) >= many - 1);
        QVERIFY(!m_book->item("live-0-0").lookUpAsked);
    }

    void aFormerLookUpsAbsentProvesNothingBeforeTheStepsReachTheItem() {
        trustAbsent();
        m_book->attempt("a", {ReportResult::Unknown});
        after(5min, {.status = 404});
        m_book->advance(5min);
        claimMany("live");
        m_book->set({{"lookup.url", m_other->url() + "?other={key}"}});
        const Item asked = m_book->call(TakeLookUps{{m_book->item("a").id}}).at(0).item;
        QVERIFY(asked.absentSince);
        m_book->call(FinishLookUp{asked, {.answer = LookUpAnswer::Absent}});
        QCOMPARE(state(), State::NeedsReview);
    }

    void aCommandAnswersByItsOutputAndExitCode() {
        const QStringList command{
            "sh", "-c", "case $ONCEBOOK_KEY in a) echo PO-7;; b) exit 3;; c) echo no such order;; *) exit 1;; esac"};
        m_book->set({{"lookup.url", ""}, {"lookup.command", toJson(command)}, {"lookup.absent_when", "3"}});
        for (const char* key : {"a", "b", "c", "d"}) {
            m_book->attempt(key, {ReportResult::Unknown});
        }
        m_book->tick();
        QCOMPARE(m_book->item("a").externalId, "PO-7");
        QCOMPARE(m_book->keys("lookup:absent"), QStringList{"b"});
        QCOMPARE(m_book->keys("lookup:no_answer"), QStringList({"c", "d"}));
    }

    void lookingFirstSendsOnlyWhatIsAbsent() {
        const TestTarget target;
        m_book->set(target.settings());
        m_book->set({{"lookup.first", "true"}, {"lookup.method", "POST"}});
        for (const auto& [status, expected] :
             std::map<int, State>{{200, State::Done}, {404, State::Done}, {500, State::Failed}}) {
            queueSend(QString::number(status));
            after(0s, {.status = status});
            QCOMPARE(m_book->item(QString::number(status)).state, expected);
        }
        QCOMPARE(target.count(), 1);
        QCOMPARE(target.count("404"), 1);
        QVERIFY(target.deliveries().at(0).headers.contains("x-sender"));
        for (const Delivery& question : m_other->deliveries()) {
            QVERIFY(!question.headers.contains("idempotency-key") && !question.headers.contains("x-sender"));
        }
    }
};

ONCEBOOK_SUITE(LookUpsTest);

} // namespace oncebook::test

#include "look_ups_test.moc"
