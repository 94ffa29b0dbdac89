#include "measure.h"
#include "support/program.h"
#include "support/test_ledger.h"

#include <QRandomGenerator>

namespace {

using namespace oncebook;
using namespace oncebook::benchmark;

/// Keys come in no order, which is the harder case for an index.
void writeSample(const QString& path, int rows) {
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write("key,state,external_id,amount,currency,created_at\n");
    QRandomGenerator random(1);
    for (int i = 0; i < rows; ++i) {
        file.write(QString::asprintf("SO-%08x-%d,%s,PO-%d,%d.50,USD,2026-12-%02d 10:%02d\n", random.generate(), i,
                                     i % 100 == 0 ? "failed" : "done", i, i % 900, 1 + (i % 28), i % 60)
                       .toUtf8());
    }
}

void measure(const QString& what, const QStringList& command) {
    QProcess process;
    process.start("/usr/bin/time", QStringList{"-f", "%e s, %M KB"} + command);
    const bool ended = process.waitForFinished(-1) && process.exitCode() == 0;
    print(what, (ended ? "" : "FAILED ") + QString::fromUtf8(process.readAllStandardError().trimmed()));
}

void measureAt(int rows) {
    const test::TestLedger book({}, test::Time::Real);
    const QString sample = book.file("sample.csv");
    writeSample(sample, rows);
    const auto ours = [&book](const QString& what, const QStringList& arguments) {
        measure(what, QStringList{test::programPath()} + arguments + QStringList{"--ledger", book.path()});
    };
    print("rows", QString::number(rows));
    ours("import", {"import", sample, "--flow", "orders"});
    measure("sqlite3 .import into an indexed table",
            {"sqlite3", book.file("plain.db"),
             "CREATE TABLE t (key TEXT UNIQUE, state, external_id, amount, currency, created_at)",
             ".import --csv --skip 1 " + sample + " t"});
    ours("reconcile", {"reconcile", sample, "--flow", "orders", "--from", "2026-12-01"});
    for (const QString& ending : QStringList{"csv", "jsonl", "xlsx"}) {
        ours("export as " + ending, {"export", "--output", book.file("out." + ending)});
    }
}

} // namespace

/// Usage: files_benchmark [ROWS ...]. It needs the programs sqlite3 and GNU time.
int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList sizes = QCoreApplication::arguments().mid(1);
    for (const QString& rows : sizes.isEmpty() ? QStringList{"100000", "1000000"} : sizes) {
        measureAt(rows.toInt());
    }
    return 0;
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
