#include "ledger/requests/summaries.h"
#include "ledger/requests/upkeep.h"
#include "store/sqlite/sqlite_store.h"
#include "support/relay.h"
#include "support/test_ledger.h"
#include "support/test_postgres.h"

namespace oncebook::test {

class PostgresTest : public QObject {
    Q_OBJECT

    static ClaimKey claimOf(const QString& key) {
        return {.flow = "orders", .key = Key::parse(key), .requestId = "request-" + key};
    }

private slots:
    void bothStoresHaveTheSameTablesAndIndexes() {
        const TestLedger file({}, Time::Manual, Way::File);
        const TestLedger database({}, Time::Manual, Way::Postgresql);
        const std::unique_ptr<Connection> db = SqliteStore(file.path()).connect(Access::Read);
        const auto inFile = db->values<QString>(
            "SELECT t.name || '.' || c.name || ' ' || c.type FROM sqlite_schema t, pragma_table_info(t.name) c WHERE "
            "t.type = 'table' AND t.name NOT GLOB 'sqlite_*' AND t.name NOT GLOB 'item_text*'"
            " UNION ALL SELECT name FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL ORDER BY 1");
        const QString inDatabase = TestPostgres::runSql(
            database.path(),
            "SELECT (table_name || '.' || column_name || ' ' || CASE data_type WHEN 'bigint' THEN 'INTEGER' WHEN "
            "'bytea' THEN 'BLOB' ELSE 'TEXT' END) COLLATE \"C\" FROM information_schema.columns"
            " WHERE table_schema = 'public' AND table_name NOT IN ('ledger_state', 'item_text') UNION ALL SELECT "
            "indexname::text FROM pg_indexes"
            " WHERE schemaname = 'public' AND tablename <> 'item_text' AND indexname NOT IN (SELECT conname FROM "
            "pg_constraint) ORDER BY 1");
        QCOMPARE(inDatabase.split(u'\n'), QStringList(inFile.begin(), inFile.end()));
        QCOMPARE(TestPostgres::runSql(database.path(), "SELECT number FROM ledger_state WHERE name = 'format'").toInt(),
                 shippedMigrations().size());
    }

    void theDatabaseGuardsItself() {
        TestLedger book({}, Time::Manual, Way::Postgresql);
        book.decide(Action::Handled, "a");
        QVERIFY(
            TestPostgres::runSql(
                book.path(),
                "CREATE TEMP TABLE t AS SELECT * FROM items; UPDATE t SET id = 9; INSERT INTO items SELECT * FROM t")
                .contains("items_key"));
        for (const char* sql : {"UPDATE decisions SET note = 'x'", "DELETE FROM decisions", "TRUNCATE decisions"}) {
            QVERIFY(TestPostgres::runSql(book.path(), sql).contains("never edited"));
        }
        TestPostgres::runSql(book.path(), "UPDATE ledger_state SET number = 99 WHERE name = 'format'");
        QCOMPARE(problemOf([&] { return book.claim("b"); }), "newer_ledger");
    }

    void anEmptyDatabaseIsNoLedgerAndAPasswordIsNeverShown() {
        const QString url = TestPostgres::shared().newDatabase().replace("tester@", "tester:hush@");
        const auto claim = [&url] { return openLedger(url)->call(claimOf("a")); };
        QCOMPARE(problemOf(claim), "no_ledger");
        QVERIFY(!complaintOf(claim).contains("hush"));
        createLedger(url);
        QCOMPARE(problemOf(claim), "unknown_flow");
        QCOMPARE(problemOf([&] { createLedger(url); }), "conflict");
    }

    void awkwardTextStaysText() {
        TestLedger book({}, Time::Manual, Way::Postgresql);
        const QString key = "a'); DROP TABLE items; --\\' ? $1 %_";
        book.attempt(key, {.result = ReportResult::Unknown, .error = QString("a") + QChar::Null + "b"},
                     {.payload = json("{\"n\":1e400,\"z\":\"\\u0000'\\\\\"}")});
        book.tick();
        QCOMPARE(book.keys("\"? $1 %_\""), QStringList{key});
        QCOMPARE(book.keys("payload.n:1e400"), QStringList{key});
        QCOMPARE(book.item(key).error, "a\uFFFDb");
    }

    void nothingIsGrantedOnACommitThatBrokeOff() {
        TestLedger book({}, Time::Real, Way::Postgresql);
        Relay relay(TestPostgres::shared().port());
        const QString direct = QString::number(TestPostgres::shared().port());
        const std::unique_ptr<Ledger> ledger = openLedger(book.path().replace(direct, QString::number(relay.port())));
        relay.loseReplyTo({"SO-1", ";COMMIT"});
        QVERIFY(complaintOf([&] { return ledger->call(claimOf("SO-1")); }).contains("may have been recorded"));
        QCOMPARE(relay.lost(), 1);
        QTRY_COMPARE(book.keys("state:processing"), QStringList{"SO-1"});
        QCOMPARE(book.claim("SO-1").outcome, ClaimOutcome::InProgress);
        // The caller that never got its grant asks again under the same request id.
        QCOMPARE(ledger->call(claimOf("SO-1")).item.item.attempts, 1);
        QVERIFY(ledger->call(claimOf("SO-1")).proceed);
    }

    void theDatabasesClockDecides() {
        const TestLedger book({}, Time::Real, Way::Postgresql);
        TestPostgres::runSql(book.path(), "CREATE FUNCTION public.clock_timestamp() RETURNS timestamptz LANGUAGE sql "
                                          "AS 'SELECT to_timestamp(2000000000)'");
        const std::unique_ptr<Ledger> ledger = openLedger(book.path() + "?options=-csearch_path%3Dpublic,pg_catalog");
        QCOMPARE(formatInstant(ledger->call(claimOf("a")).item.item.createdAt).left(16), "2033-05-18T03:33");
    }

    void aServerThatDoesNotSyncIsRefused() {
        TestPostgres careless({"-c", "fsync=off"});
        QVERIFY(complaintOf([&] { createLedger(careless.newDatabase()); }).contains("fsync"));
    }
};

ONCEBOOK_SUITE(PostgresTest);

} // namespace oncebook::test

#include "postgres_test.moc"
