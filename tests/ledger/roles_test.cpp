#include "ledger/requests/flows.h"
#include "ledger/requests/item_lists.h"
#include "ledger/requests/sends.h"
#include "ledger/requests/tokens.h"
#include "support/test_ledger.h"

namespace oncebook::test {

class RolesTest : public QObject {
    Q_OBJECT

private slots:
    void aViewerSeesNoContent() {
        TestLedger book;
        book.attempt("a", {.result = ReportResult::Done, .data = json("\"private\"")},
                     {.payload = json("{\"x\":\"private\"}")});
        book.claim("a", {.payload = json("{\"private\":1}")});
        book.attempt("b", {.result = ReportResult::Unknown, .error = "private"});
        const Actor viewer = actor("viewer-a", Role::Viewer);
        const auto allShown = [&book](const Actor& who) -> QByteArray {
            return toJson(book.detail("a", who)) + toJson(book.detail("b", who))
                   + toJson(book.call(ListItems{.query = {.fields = {"x"}}}, who));
        };
        QVERIFY(allShown(actor("operator-a")).contains("private"));
        QVERIFY(!allShown(viewer).contains("private"));
        QCOMPARE(book.keys("private", actor("operator-a")), QStringList({"a", "b"}));
        QCOMPARE(book.keys("private", viewer), QStringList());
        QCOMPARE(problemOf([&] { return book.keys("payload.x:p*", viewer); }), "forbidden");
        QCOMPARE(problemOf([&] { return book.keys("-cause:p*", viewer); }), "forbidden");
        // A cursor holds the value that it is sorted by.
        QCOMPARE(problemOf([&] { return book.call(ListItems{.query = {.sort = SortColumn::Error}}, viewer); }),
                 "forbidden");
        QCOMPARE(problemOf([&] {
                     return book.call(RereadItems{.query = {.sort = SortColumn::Error}, .ids = {ItemId{2}}}, viewer);
                 }),
                 "forbidden");
    }

    void anAutomationGetsNoPayloadAndATicketAppearsOnce() {
        TestLedger book;
        const Ticket ticket = *book.claim("a", {.payload = json("\"private\"")}).ticket;
        const QByteArray replies =
            toJson(book.claim("a", {.payload = json("1")})) + toJson(book.report(ticket, {ReportResult::Done}));
        QVERIFY(!replies.contains("private") && !replies.contains("history"));
        QVERIFY(
            !(replies + toJson(book.detail("a")) + toJson(book.call(ListItems{}))).contains(ticket.secret.toLatin1()));
        QCOMPARE(problemOf([&] { return book.detail("a", actor("automation-a", Role::Automation)); }), "forbidden");
    }

    void aTokenNamesWhoDecidedUntilItIsRevoked() {
        TestLedger book;
        const Bearer token{book.addToken("operator-a", Role::Operator)};
        QCOMPARE(book.decide(Action::Hold, "a", token).item->item.holder, "operator-a");
        QCOMPARE(book.decide(Action::Reopen, "a", token).outcome, DecisionOutcome::Forbidden);
        QCOMPARE(book.call(ListDecisions{}).decisions.at(0).outcome, DecisionOutcome::Forbidden);
        QVERIFY(!(readFile(book.path()) + readFile(book.path() + "-wal")).contains(token.secret.toLatin1()));
        QCOMPARE(problemOf([&] { return book.addToken("operator-a", Role::Admin); }), "conflict");
        book.call(RevokeToken{"operator-a"});
        QCOMPARE(problemOf([&] { return book.call(WhoAmI{}, token); }), "unauthorized");
        QCOMPARE(problemOf([&] { return book.call(WhoAmI{}, Bearer{}); }), "unauthorized");
    }

    void noTokenRunsAnythingOnTheLedgersMachine() {
        TestLedger book;
        const Bearer admin{book.addToken("admin-b", Role::Admin)};
        const ChangeFlow change{.name = "orders", .settings = {{"target.mode", "direct"}, {"target.command", "true"}}};
        QCOMPARE(problemOf([&] { return book.call(change, admin); }), "forbidden");
        QCOMPARE(problemOf([&] { return book.call(TakeSends{}, admin); }), "forbidden");
        QCOMPARE(problemOf([&] { return book.call(change); }), "none");
    }
};

ONCEBOOK_SUITE(RolesTest);

} // namespace oncebook::test

#include "roles_test.moc"
