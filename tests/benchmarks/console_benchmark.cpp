#include "console_runs.h"
#include "ledger/open_ledger.h"
#include "ledger/requests/flows.h"
#include "ledger/requests/item_lists.h"
#include "scenarios/demo.h"
#include "support/http_client.h"
#include "support/program.h"

#include <QDir>
#include <QThread>

#include <thread>

namespace oncebook::benchmark {

namespace {

constexpr int claimsPerSecond = 500;
constexpr int claimsPerRequest = 10;

QString ledgerOf(const QString& folder, qint64 items) {
    const QString path = QDir(folder).filePath(QString("demo-%1.db").arg(items));
    if (!QFile::exists(path)) {
        print("making " + path, "once; minutes for each million");
        makeDemo(path, {.items = items});
    }
    return path;
}

/// Claims and reports of random keys, through the real service.
void keepClaiming(const std::stop_token& stop, quint16 port, const QString& token) {
    test::HttpClient client(port, token);
    for (auto next = std::chrono::steady_clock::now(); !stop.stop_requested();
         std::this_thread::sleep_until(next += 1000ms * claimsPerRequest / claimsPerSecond)) {
        QStringList claims;
        for (int i = 0; i < claimsPerRequest; ++i) {
            claims << R"({"flow":"customer-message","source":"load","key":")" + randomId() + R"("})";
        }
        const test::HttpReply granted =
            client.post("/v1/claims/batch", R"({"claims":[)" + claims.join(u',').toUtf8() + "]}");
        QStringList reports;
        for (const QString& ticket : granted.at("results.ticket").split(u',')) {
            reports << R"({"result":"done","ticket":")" + ticket.trimmed() + R"("})";
        }
        if (client.post("/v1/reports/batch", R"({"reports":[)" + reports.join(u',').toUtf8() + "]}").status != 200) {
            qFatal("The service refused the load.");
        }
    }
}

void runChild(const QString& mode, const QString& ledger) {
    QProcess::execute(QCoreApplication::applicationFilePath(), {mode, ledger, QString::number(wallClock(), 'f', 3)});
}

void measureUnderLoad(const QString& ledger) {
    const QString name = "benchmark-" + randomId();
    const QString token =
        QString::fromLatin1(test::runProgram(ledger, {"token", "add", name, "--role", "automation"}).output.trimmed());
    const test::RunningService service(ledger);
    const std::jthread load(keepClaiming, service.port(), token);
    print(QString("\nThe console, on %1 items").arg(openLedger(ledger)->call(CountItems{}).count),
          QString("with %1 claims and reports a second").arg(claimsPerSecond));
    for (int i = 0; i < 4; ++i) {
        runChild("--launch", ledger);
    }
    runChild("--console", ledger);
}

} // namespace

bool WatchedApplication::notify(QObject* receiver, QEvent* event) {
    if (QThread::currentThread() != thread() || m_depth > 0) {
        return QApplication::notify(receiver, event);
    }
    const double wall = wallClock();
    const double work = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
    ++m_depth;
    const bool handled = QApplication::notify(receiver, event);
    --m_depth;
    longestWall = std::max(longestWall, wallClock() - wall);
    longestWork = std::max(longestWork, millisecondsOn(CLOCK_THREAD_CPUTIME_ID) - work);
    return handled;
}

} // namespace oncebook::benchmark

int main(int argc, char** argv) {
    using namespace oncebook::benchmark;
    const WatchedApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    const QString mode = arguments.value(0);
    try {
        if (mode == u"--console" || mode == u"--launch") {
            runConsole(arguments.at(1), arguments.value(2).toDouble(), mode == u"--launch");
        } else if (mode == u"--whole-table" || mode == u"--shown-columns") {
            runTableModel(arguments.at(1),
                          mode == u"--whole-table" ? "*" : "state, key, flow_id, amount, created_at, error");
        } else if (mode.isEmpty() || mode.startsWith(u'-')) {
            print("Usage: console_benchmark FOLDER [ITEMS ...]",
                  "\nKeeps its ledgers in FOLDER. Default: 10000000 1000000. Needs about 1.2 GB for each million.");
        } else {
            for (const QString& items : arguments.size() > 1 ? arguments.mid(1) : QStringList{"10000000", "1000000"}) {
                const QString ledger = ledgerOf(mode, items.toLongLong());
                measureUnderLoad(ledger);
                if (items.toLongLong() <= 1'000'000) {
                    runChild("--whole-table", ledger);
                    runChild("--shown-columns", ledger);
                }
            }
        }
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
