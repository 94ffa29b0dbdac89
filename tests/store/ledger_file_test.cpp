#include "store/sqlite/sqlite_store.h"
#include "support/test_ledger.h"

#include <QDir>
#include <sqlite3.h>

namespace oncebook::test {

class LedgerFileTest : public QObject {
    Q_OBJECT

    /// As any other SQLite tool would. Returns the error, if there is one.
    static QString runSql(const QString& path, const QByteArray& sql) {
        sqlite3* db = nullptr;
        sqlite3_open(path.toUtf8().constData(), &db);
        QString error =
            sqlite3_exec(db, sql.constData(), nullptr, nullptr, nullptr) == SQLITE_OK ? "" : sqlite3_errmsg(db);
        sqlite3_close(db);
        return error;
    }
    static ClaimKey anyClaim() { return {.flow = "orders", .key = Key::parse("SO-1")}; }

private slots:
    void theFileGuardsItself_data() {
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* sql, const char* error) {
            QTest::newRow(sql) << QByteArray(sql) << QString(error);
        };
        row("CREATE TEMP TABLE t AS SELECT * FROM items; UPDATE t SET id = 9; INSERT INTO items SELECT * FROM t",
            "UNIQUE");
        row("UPDATE decisions SET note = 'other'", "never edited");
        row("DELETE FROM decisions", "never deleted");
        row("REPLACE INTO decisions SELECT * FROM decisions", "never replaced");
        row("REPLACE INTO decisions (decision_id, at, actor, subject, action, outcome) SELECT max(decision_id), 1, "
            "'a', 'item', 'note', 'applied' FROM decisions",
            "never replaced");
    }
    void theFileGuardsItself() {
        QFETCH(const QByteArray, sql);
        QFETCH(const QString, error);
        TestLedger book;
        QVERIFY(book.decide(Action::Handled, "SO-1").applied());
        const QString refusal = runSql(book.path(), sql);
        QVERIFY2(refusal.contains(error), qPrintable(refusal));
        QCOMPARE(book.faults(), QStringList());
    }

    void otherFilesAreLeftAlone_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"empty", "text", "database", "logged database", "newer"}) {
            QTest::newRow(kind) << QString(kind);
        }
    }
    void otherFilesAreLeftAlone() {
        QFETCH(const QString, kind);
        const QTemporaryDir folder;
        const QString path = folder.filePath("other.db");
        if (kind == u"newer") {
            SqliteStore(path, shippedMigrations() << "CREATE TABLE later (x)").create();
        } else if (kind.endsWith("database")) {
            QCOMPARE(runSql(path, kind == u"database" ? "CREATE TABLE items (x)"
                                                      : "PRAGMA journal_mode = WAL; CREATE TABLE items (x)"),
                     "");
        } else {
            writeFile(path, kind == u"text" ? QByteArray("order,total\n").repeated(500) : QByteArray());
        }
        const QByteArray before = readFile(path);

        for (const Access access : {Access::Read, Access::Write}) {
            const auto open = [&] { return SqliteStore(path).connect(access); };
            QCOMPARE(problemOf(open), kind == u"newer" ? "newer_ledger" : "not_a_ledger");
            QVERIFY(complaintOf(open).contains(path));
        }
        QCOMPARE(problemOf([&] { createLedger(path); }), "conflict");
        QVERIFY(readFile(path) == before);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"other.db"});
    }

    void aMistypedPathMakesNothing() {
        const QTemporaryDir folder;
        QCOMPARE(problemOf([&] { return openLedger(folder.filePath("typo.db"))->call(anyClaim()); }), "no_ledger");
        QCOMPARE(problemOf([&] { return openLedger(folder.path())->call(anyClaim()); }), "not_a_ledger");
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void awkwardPathsWork() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("주문 100%25 a?b#c.db");
        createLedger(path);
        QCOMPARE(problemOf([&] { return openLedger(path)->call(anyClaim()); }), "unknown_flow");
        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void migrationsRunOnceAndInOrder() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.db");
        Migrations scripts{"CREATE TABLE t (x); INSERT INTO t VALUES (1)"};
        SqliteStore(path, scripts).create();
        scripts << "UPDATE t SET x = x + 1" << "UPDATE t SET x = x * 10";
        for (int i = 0; i < 2; ++i) {
            QCOMPARE(SqliteStore(path, scripts).connect(Access::Read)->value<int>("SELECT x FROM t"), 20);
        }
        QCOMPARE(problemOf([&] { return SqliteStore(path, scripts.first(2)).connect(Access::Read); }), "newer_ledger");
    }

    void aFailedMigrationChangesNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.db");
        const Migrations first{"CREATE TABLE t (x); INSERT INTO t VALUES (1)"};
        SqliteStore(path, first).create();
        QCOMPARE(
            problemOf([&] {
                return SqliteStore(path, first + Migrations{"UPDATE t SET x = 2", "nonsense"}).connect(Access::Write);
            }),
            "storage");
        QCOMPARE(SqliteStore(path, first).connect(Access::Read)->value<int>("SELECT x FROM t"), 1);
    }

    void aLedgerMigratedWhileOpenGrantsNothing() {
        TestLedger book;
        QVERIFY(book.claim("SO-1").proceed);
        SqliteStore(book.path(), shippedMigrations() << "CREATE TABLE later (x)").connect(Access::Write);
        QCOMPARE(problemOf([&] { return book.claim("SO-2"); }), "newer_ledger");
    }

    void aLedgerDeletedWhileOpenGrantsNothing() {
        TestLedger book;
        QVERIFY(book.claim("SO-1").proceed);
        QVERIFY(QFile::remove(book.path()));
        QVERIFY(complaintOf([&] { return book.claim("SO-2"); }).contains("deleted"));
        QVERIFY(!QFile::exists(book.path()));
    }

    void writesAreSynced() {
        const TestLedger book;
        const std::unique_ptr<Connection> db = SqliteStore(book.path()).connect(Access::Write);
        QCOMPARE(db->value<QString>("PRAGMA journal_mode"), "wal");
        QCOMPARE(db->value<int>("PRAGMA synchronous"), 2);
    }

    void verifyFindsDamage_data() {
        QTest::addColumn<QByteArray>("sql");
        for (const char* sql :
             {"DROP INDEX items_key", "DROP TRIGGER decisions_no_update", "DELETE FROM items", "DELETE FROM attempts",
              "DELETE FROM events", "DELETE FROM flows", "UPDATE items SET state = 'received'",
              "UPDATE attempts SET evidence = 'none'", "UPDATE tallies SET done = 2"}) {
            QTest::newRow(sql) << QByteArray(sql);
        }
    }
    void verifyFindsDamage() {
        QFETCH(const QByteArray, sql);
        TestLedger book;
        book.attempt("SO-1", {ReportResult::Done});
        QCOMPARE(book.faults(), QStringList());
        QCOMPARE(runSql(book.path(), sql), "");
        book.restart();
        QVERIFY(!book.faults().isEmpty());
    }
};

ONCEBOOK_SUITE(LedgerFileTest);

} // namespace oncebook::test

#include "ledger_file_test.moc"
