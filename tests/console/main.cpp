#include "console/session/backstage.h"
#include "support/checks.h"
#include "support/server_process.h"
#include "support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Set QT_QPA_PLATFORM=xcb to watch.
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QTemporaryDir home;
    for (const char* folder : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"}) {
        qputenv(folder, home.path().toLocal8Bit());
    }
    // A bus of their own, which starts no services, keeps the tests away from the user's desktop and keychain.
    const QString busAddress = "unix:path=" + home.filePath("bus");
    oncebook::test::writeFile(
        home.filePath("bus.conf"),
        "<busconfig><type>session</type><listen>" + busAddress.toLocal8Bit()
            + R"(</listen><policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>)");
    QProcess bus;
    oncebook::test::runAs(bus, nullptr);
    bus.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", home.filePath("bus.conf")});
    bus.waitForReadyRead();
    qputenv("DBUS_SESSION_BUS_ADDRESS", busAddress.toLocal8Bit());

    const QApplication application(argc, argv);
    const int failed = oncebook::test::runSuites(QApplication::arguments());
    oncebook::console::Backstage::waitForAll();
    bus.kill();
    bus.waitForFinished();
    return failed;
}
