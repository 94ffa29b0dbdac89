#include "support/program.h"
#include "support/test_ledger.h"

#include <QDir>

namespace oncebook::test {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void importReconcileCheckAndExport() {
        TestLedger book({}, Time::Real);
        const auto run = [&book](const QStringList& arguments) { return runProgram(book.path(), arguments); };
        const QString history = book.file("history.csv");
        writeFile(history, "Order no,Status\nSO-1,Error\nSO-2,Shipped\n");
        QCOMPARE(run({"check-key", history, "--key", "order no"}).code, 0);
        QCOMPARE(run({"import", history, "--flow", "orders", "--key", "order no"}).code, 1);
        QCOMPARE(run({"import", history, "--flow", "orders", "--key", "order no", "--state", "shipped=done", "--json"})
                     .at("added"),
                 "2");

        QStringList reconcile{"reconcile", history, "--flow", "orders", "--key", "order no", "--json"};
        QCOMPARE(run(reconcile).at("buckets.found"), "1");
        QCOMPARE(book.item("SO-1").state, State::NeedsReview);
        QCOMPARE(run(reconcile << "--apply").at("applied.found"), "1");
        QCOMPARE(run({"export", "key:SO-1", "--format", "jsonl"}).at("state"), "done");
        QVERIFY(run({"export", "--of", "decisions"}).output.contains("history.csv"));
        QCOMPARE(run({"export", "--of", "incidents"}).output.count('\n'), 1);
        QVERIFY(run({"export", "flow:orders", "--of", "decisions"}).errors.contains("plain text"));
    }

    void nothingIsSavedOverALedgerOrItsBackup_data() {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("export") << QStringList{"export", "--output"};
        QTest::newRow("report") << QStringList{"incident", "report", "--output"};
        QTest::newRow("drill") << QStringList{"drill", "--listen", "127.0.0.1:0", "--report"};
        QTest::newRow("mapping") << QStringList{"import", "rows.csv", "--flow",        "orders",
                                                "--as",   "done",     "--save-mapping"};
    }
    void nothingIsSavedOverALedgerOrItsBackup() {
        QFETCH(const QStringList, command);
        TestLedger book({}, Time::Real);
        book.attempt("SO-1", {ReportResult::Done});
        writeFile(book.file("rows.csv"), "key\nSO-1\n");
        QCOMPARE(runProgram(book.path(), {"backup", book.file("backup.html")}).code, 0);
        QStringList paths{book.file("backup.html")};
        for (const QString& suffix : QStringList{"", "-wal", "-shm", "-lock", "-queue"}) {
            paths << book.file("link" + suffix + ".html");
            QVERIFY(QFile::link(book.path() + suffix, paths.last()));
        }
        for (const QString& path : std::as_const(paths)) {
            const Ended refused = runProgram(book.path(), command + QStringList{path});
            QVERIFY2(refused.code == 1 && refused.errors.contains("belongs to a ledger"),
                     path.toUtf8() + refused.errors);
        }
        QCOMPARE(runProgram(book.file("backup.html"), {"verify", "--json"}).at("items"), "1");
        QCOMPARE(book.faults(), QStringList());
    }

    void anEarlierExportIsReplaced() {
        TestLedger book({}, Time::Real);
        const QStringList command{"export", "--output", book.file("out.csv")};
        QCOMPARE(runProgram(book.path(), command).code, 0);
        book.attempt("SO-1", {ReportResult::Done});
        QVERIFY(runProgram(book.path(), command).output.startsWith("Wrote 1 row to"));
        QCOMPARE(QDir(book.file("")).entryList({"out.csv*"}), QStringList{"out.csv"});
    }

    void aMissingFileGetsAdviceThatFits() {
        const TestLedger book;
        QVERIFY(runProgram(book.file("new.db"), {"restore", "typo.db"}).errors.contains("typo.db: It is missing"));
        QVERIFY(runProgram(book.path(), {"status", "--ledger", "localhost:1"}).errors.contains("starts with http://"));
    }
};

ONCEBOOK_SUITE(FilesTest);

} // namespace oncebook::test

#include "files_test.moc"
