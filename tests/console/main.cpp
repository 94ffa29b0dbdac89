#include "console/session/backstage.h"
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
    const QApplication application(argc, argv);
    const int failed = oncebook::test::runSuites(QApplication::arguments());
    oncebook::console::Backstage::waitForAll();
    return failed;
}
