#include "ledger/requests/flows.h"
#include "support/test_ledger.h"

namespace oncebook::test {

class FlowsTest : public QObject {
    Q_OBJECT

    static QString setting(TestLedger& book, const char* name) {
        return book.call(ListFlows{}).flows.at(0).settings.at(name);
    }

private slots:
    void namesIgnoreCase() {
        TestLedger book;
        book.addFlow("Заказы");
        QCOMPARE(problemOf([&] { book.addFlow("заказы"); }), "conflict");
        QCOMPARE(problemOf([&] { book.addFlow("two words"); }), "bad_request");
    }

    void twoEditorsCannotOverwriteEachOther() {
        TestLedger book;
        const auto edit = [&book](const char* who, const char* name, const char* seen, const char* value) {
            return complaintOf([&] {
                return book.call(ChangeFlow{.name = "orders", .settings = {{name, value}}, .expected = {{name, seen}}},
                                 actor(who, Role::Admin));
            });
        };
        QCOMPARE(edit("admin-b", "lease", "5m", "1m"), "");
        QVERIFY(edit("admin-c", "lease", "5m", "2m").contains("admin-b"));
        QCOMPARE(edit("admin-c", "max_attempts", "5", "3"), "");
        QCOMPARE(setting(book, "lease"), "1m");
        QCOMPARE(setting(book, "max_attempts"), "3");
    }

    void revertingKeepsLaterChanges() {
        TestLedger book;
        const auto change = [&book](const char* name, const char* value) {
            book.set({{name, value}});
            return RevertFlowChange{.change = book.call(ListDecisions{}).decisions.at(0).id};
        };
        const RevertFlowChange lease = change("lease", "1m");
        const RevertFlowChange overtaken = change("max_attempts", "3");
        change("max_attempts", "2");
        book.call(lease);
        QCOMPARE(problemOf([&] { return book.call(overtaken); }), "conflict");
        QCOMPARE(problemOf([&] { return book.call(RevertFlowChange{.change = 1}); }), "not_found");
        QCOMPARE(setting(book, "lease"), "5m");
        QCOMPARE(setting(book, "max_attempts"), "2");
    }

    void whatMakesKeysIsFrozenByTheFirstItem() {
        TestLedger book;
        book.set({{"period", "day"}, {"time_zone", "UTC"}});
        book.call(ClaimKey{.flow = "orders", .key = Key::parse("a"), .date = "today"});
        QCOMPARE(problemOf([&] { book.set({{"period", "week"}}); }), "conflict");
        QCOMPARE(problemOf([&] { book.set({{"time_zone", "Asia/Seoul"}}); }), "conflict");
        QCOMPARE(problemOf([&] { book.set({{"lease", "1m"}, {"period", "day"}}); }), "none");
    }

    void aBadChangeChangesNothing() {
        TestLedger book;
        QCOMPARE(problemOf([&] { book.set({{"lease", "1m"}, {"max_attempts", "many"}}); }), "bad_request");
        QCOMPARE(setting(book, "lease"), "5m");
    }
};

ONCEBOOK_SUITE(FlowsTest);

} // namespace oncebook::test

#include "flows_test.moc"
