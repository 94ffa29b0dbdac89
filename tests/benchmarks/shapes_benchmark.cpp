#include "ledger/open_ledger.h"
#include "ledger/requests/tokens.h"
#include "measure.h"
#include "shapes.h"
#include "support/program.h"

#include <QApplication>
#include <QTemporaryDir>

#include <unistd.h>

namespace oncebook::benchmark {

namespace {

/// On a copy of its own, so that both ways meet the same ledger.
Timings timeEverything(const QString& original, const Shape& shape, bool isRemote) {
    const QTemporaryDir scratch(QFileInfo(original).dir().filePath("run"));
    const QString path = scratch.filePath("ledger.db");
    QProcess::execute("dd", {"if=" + original, "of=" + path, "bs=4k", "status=none"});
    ::sync();
    qputenv("XDG_CONFIG_HOME", scratch.path().toLocal8Bit());
    Trial trial{.shape = shape, .location = path, .scratch = scratch.path()};
    std::optional<test::RunningService> service;
    if (isRemote) {
        trial.token = openLedger(path)->call(AddToken{.name = randomId(), .role = Role::Admin}).secret;
        trial.location = "http://127.0.0.1:" + QString::number(service.emplace(path).port());
    }
    Timings all;
    for (const auto part : {timeRequests, timeWindow, timeCommands}) {
        all.append_range(part(trial));
    }
    return all;
}

void measureShape(const QString& path, const Shape& shape) {
    const Timings local = timeEverything(path, shape, false);
    const Timings remote = timeEverything(path, shape, true);
    print(shape.name, "  on the file     over HTTP");
    for (const auto& [what, taken] : local) {
        const auto same = std::ranges::find(remote, what, &Timings::value_type::first);
        print("  " + what, QString::asprintf("%10.1f ms", taken)
                               + (same == remote.end() ? QString() : QString::asprintf(" %10.1f ms", same->second)));
    }
}

} // namespace

} // namespace oncebook::benchmark

int main(int argc, char** argv) {
    using namespace oncebook::benchmark;
    // Neither the desktop nor the keychain of whoever runs this is asked.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.isEmpty()) {
        qCritical("Usage: shapes_benchmark FOLDER [SHAPE ...]\nKeeps its ledgers in FOLDER for the next time.");
        return 2;
    }
    try {
        QDir().mkpath(arguments.first());
        for (const Shape& shape : allShapes()) {
            if (arguments.size() > 1 && !arguments.contains(shape.name)) {
                continue;
            }
            const QString path = QDir(arguments.first()).absoluteFilePath(shape.name + QString(".db"));
            if (!QFile::exists(path)) {
                fillShape(path, shape);
            }
            measureShape(path, shape);
        }
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
