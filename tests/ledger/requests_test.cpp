#include "core/limits.h"
#include "ledger/requests/incidents.h"
#include "ledger/requests/summaries.h"
#include "support/test_ledger.h"

namespace oncebook::test {

class RequestsTest : public QObject {
    Q_OBJECT

private slots:
    void aDuplicateCarriesTheFirstResult() {
        TestLedger book;
        book.attempt(
            "SO-1",
            {.result = ReportResult::Done, .externalId = "PO-1", .data = json("{\"n\": 12345678901234567891}")});
        book.restart();
        book.flow = "ORDERS";
        const ClaimResult again = book.claim("SO-1");
        QCOMPARE(again.outcome, ClaimOutcome::Duplicate);
        QVERIFY(!again.proceed && !again.ticket);
        QCOMPARE(again.item.data.bytes(), "{\"n\": 12345678901234567891}");
        QCOMPARE(again.item.item.externalId, "PO-1");
        QCOMPARE(again.item.item.settledBy, "automation-a");
    }

    void earlierRevisionsAreRemembered() {
        TestLedger book;
        const Ticket first = *book.claim("SO-1", {.payload = json("1")}).ticket;
        book.report(first, {ReportResult::NotDone});
        book.claim("SO-1", {.payload = json("2")});
        QVERIFY(book.decide(Action::AcceptChange, "SO-1").applied());
        book.report(first, {ReportResult::Done});
        QCOMPARE(book.claim("SO-1", {.payload = json("1")}).outcome, ClaimOutcome::Duplicate);
        QVERIFY(book.decide(Action::Handled, "SO-1").applied() && book.decide(Action::Repeat, "SO-1").applied());
        QCOMPARE(book.detail("SO-1").payload.bytes(), "2");
    }

    void flowsKeepTheirKeysApart() {
        TestLedger book;
        book.addFlow("mail");
        QVERIFY(book.claim("SO-1").proceed);
        book.flow = "mail";
        QVERIFY(book.claim("SO-1").proceed);
        QCOMPARE(book.detail("SO-1").sameKey.at(0).flow, "orders");
        book.flow = "mial";
        QCOMPARE(problemOf([&] { return book.claim("SO-1"); }), "unknown_flow");
    }

    void aLostGrantIsGivenAgain() {
        TestLedger book;
        const ClaimKey claim{.flow = "orders", .key = Key::parse("SO-1"), .requestId = "r-1", .leaseSeconds = 10};
        const QString ticket = book.call(claim).ticket->text();
        book.restart();
        QCOMPARE(book.call(claim).ticket->text(), ticket);
        book.advance(10s);
        QCOMPARE(book.call(claim).outcome, ClaimOutcome::NeedsReview);
    }

    void onlyTheGrantedTicketCounts() {
        TestLedger book;
        const Ticket real = *book.claim("SO-1").ticket;
        book.claim("SO-2");
        book.decide(Action::Handled, "SO-3");
        for (const Ticket& wrong : {Ticket{real.item, 0, randomId()}, Ticket{real.item, 1, real.secret},
                                    Ticket{book.item("SO-2").id, 0, real.secret}, Ticket{ItemId{99}, 0, real.secret},
                                    Ticket{book.item("SO-3").id, 0, {}}}) {
            QCOMPARE(problemOf([&] { return book.report(wrong, {ReportResult::NotDone}); }), "unknown_ticket");
        }
        QCOMPARE(book.item("SO-1").state, State::Processing);
    }

    void aPeriodAllowsOneEffectADay() {
        TestLedger book({{"period", "day"}, {"time_zone", "Asia/Seoul"}});
        const auto claim = [&book](const char* date) {
            return book.call(ClaimKey{.flow = "orders", .key = Key::parse("s"), .date = date}).outcome;
        };
        QCOMPARE(claim("today"), ClaimOutcome::Granted);
        book.advance(6h);
        QCOMPARE(claim("2027-01-02"), ClaimOutcome::NeedsReview);
        QCOMPARE(claim("today"), ClaimOutcome::Granted);
        QVERIFY(book.decide(Action::Happened, "s|2027-01-02").applied());
        // By hand and with no date, it would guard a key that no automation asks for.
        QCOMPARE(problemOf([&] { return book.decide(Action::Handled, "s"); }), "bad_request");
    }

    void aDecisionActsOnce() {
        TestLedger book;
        book.attempt("SO-1", {ReportResult::NotDone});
        Decide rerun{.decisionId = "d-1",
                     .flow = "orders",
                     .key = Key::parse("SO-1"),
                     .decision = {Action::Rerun, book.item("SO-1").version, "Again."}};
        QVERIFY(book.call(rerun).applied());
        book.attempt("SO-1", {.result = ReportResult::NotDone, .retryable = false});
        const DecisionResult replay = book.call(rerun);
        QVERIFY(replay.applied() && replay.replayed);
        QCOMPARE(book.item("SO-1").state, State::Failed);

        rerun.decision = {Action::Dismiss, book.item("SO-1").version, "No."};
        QCOMPARE(book.call(rerun).outcome, DecisionOutcome::IdReused);
        QCOMPARE(book.call(rerun).outcome, DecisionOutcome::IdReused);
        QCOMPARE(book.item("SO-1").state, State::Failed);
        QCOMPARE(jsonAt(toJson(book.call(ListDecisions{.subject = Subject::Item})), "decisions.outcome"),
                 "decision_id_reused,decision_id_reused,applied");
    }

    void aStaleDecisionNamesWhoMovedTheItem() {
        TestLedger book;
        book.attempt("SO-1", {ReportResult::Unknown});
        const Decide late{.decisionId = "d-1",
                          .flow = "orders",
                          .key = Key::parse("SO-1"),
                          .decision = {Action::NotHappened, book.item("SO-1").version, "Not there."}};
        QVERIFY(book.decide(Action::Happened, "SO-1", actor("operator-b")).applied());
        const DecisionResult result = book.call(late, actor("operator-a"));
        QCOMPARE(result.outcome, DecisionOutcome::Stale);
        QVERIFY2(result.detail.contains("operator-b"), qPrintable(result.detail));

        const DecisionRecord logged = book.call(ListDecisions{}).decisions.at(1);
        QCOMPARE(logged.actor, "operator-b");
        QVERIFY(logged.at == book.now() && logged.stateBefore == State::NeedsReview
                && logged.stateAfter == State::Done);
        QVERIFY(book.detail("SO-1").history.back().decisionOutcome == DecisionOutcome::Stale);
    }

    void sightingsAreCountedExactlyAndSampled() {
        TestLedger book;
        book.attempt("job", {ReportResult::Done});
        book.call(ClaimKeys{std::vector(612, ClaimKey{.flow = "orders", .key = Key::parse("job")})});
        const ItemDetail detail = book.detail("job");
        QCOMPARE(detail.view.item.duplicates, 612);
        QCOMPARE(std::ssize(detail.history), 2 + (2 * limits::sightingSample));
        QCOMPARE(*detail.history.at(2).sighting, 1);
        QCOMPARE(*detail.history.back().sighting, 612);
        book.tick();
        QCOMPARE(jsonAt(toJson(book.call(ListIncidents{})), "incidents.kind"), "blocked");
    }

    void aSuspicionBecomesOneEscape() {
        TestLedger book;
        const Ticket ticket = *book.claim("SO-1", {.run = "A"}).ticket;
        book.report(ticket, {.result = ReportResult::Done, .run = "B"});
        QCOMPARE(jsonAt(toJson(book.call(ListIncidents{})), "incidents.kind"), "suspected");
        book.report(ticket, {ReportResult::Done});
        QCOMPARE(jsonAt(toJson(book.call(ListIncidents{})), "incidents.kind"), "escaped");
    }

    void aBatchShowsHowFarItGot() {
        TestLedger book;
        const QStringList keys{"a", "b", "c", "d", "e", "f"};
        book.attempt("a", {ReportResult::Done});
        book.announce("night", keys);
        book.attempt("b", {ReportResult::Unknown});
        book.claim("c");
        book.advance(5min);
        book.claim("d");
        book.announce("night", keys);
        const BatchView batch = book.call(ListBatches{}).batches.at(0);
        QCOMPARE(batch.expected, 6);
        QCOMPARE(batch.states[State::Done], 1);
        QCOMPARE(batch.uncertain(), 2);
        QCOMPARE(batch.running(), 1);
        QCOMPARE(batch.states[State::Received], 2);
        QCOMPARE(book.item("a").duplicates, 0);
    }

    void aBatchOfClaimsIsAnsweredInOrderOrNotAtAll() {
        TestLedger book;
        const ClaimKey good{.flow = "orders", .key = Key::parse("a")};
        ClaimKey bad = good;
        bad.leaseSeconds = 0;
        QVERIFY(complaintOf([&] { return book.call(ClaimKeys{{good, bad}}); }).startsWith("claims: [1]"));
        QCOMPARE(problemOf([&] { return book.call(ClaimKeys{std::vector(limits::batchSize + 1, good)}); }),
                 "too_large");
        QCOMPARE(jsonAt(toJson(book.call(ClaimKeys{{good, good}})), "results.outcome"), "granted,in_progress");
    }

    void changesOfOtherProcessesAreNoticed() {
        TestLedger book;
        const QString cursor = book.call(ReadChanges{}).cursor;
        QVERIFY(!book.call(ReadChanges{cursor}).changed);
        book.openAgain()->call(ClaimKey{.flow = "orders", .key = Key::parse("a")});
        QVERIFY(book.call(ReadChanges{cursor}).changed);
    }

    void outcomesAreCountedByLocalDay() {
        TestLedger book;
        book.attempt("a", {ReportResult::Done});
        book.advance(6h);
        book.attempt("b", {ReportResult::Done});
        QCOMPARE(jsonAt(toJson(book.call(GetOutcomes{.days = 3, .zone = "Asia/Seoul"})), "days.states.done"), "0,1,1");
        QCOMPARE(jsonAt(toJson(book.call(GetOutcomes{.days = 2})), "days.states.done"), "0,2");
        QVERIFY(complaintOf([&] { return book.call(GetOutcomes{.days = 0}); }).startsWith("days:"));
    }

    void aTypedKeyFindsItsNearMatches() {
        TestLedger book;
        book.announce({}, {"SO-4821", "SO-4822", "SO-9999"});
        const auto near = [&book](const char* key) {
            return toJson(book.call(FindNearKeys{{.flow = "orders", .key = Key::parse(key)}}));
        };
        for (const char* typed : {"so 4821", "4821", "SO-4812"}) {
            QCOMPARE(jsonAt(near(typed), "near.key"), "SO-4821");
        }
        QCOMPARE(jsonAt(near("SO-9999"), "exact.key"), "SO-9999");
        QCOMPARE(jsonAt(near("SO-4823"), "near.key"), "");
    }
};

ONCEBOOK_SUITE(RequestsTest);

} // namespace oncebook::test

#include "requests_test.moc"
