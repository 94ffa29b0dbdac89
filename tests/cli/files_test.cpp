#include "support/program.h"
#include "support/test_ledger.h"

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
    }
};

ONCEBOOK_SUITE(FilesTest);

} // namespace oncebook::test

#include "files_test.moc"
