#include "console/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace oncebook;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("oncebook-console");
    QApplication::setApplicationVersion(ONCEBOOK_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("The operations console of an Oncebook ledger.\nExample: oncebook-console "
                                     "--ledger /var/lib/oncebook/ledger.db");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"ledger", "The ledger. Default: ONCEBOOK_LEDGER, else one in your data folder.", "FILE"});
    parser.process(application);

    QStringList given = parser.values("ledger") + parser.positionalArguments();
    try {
        const QString location = ledgerLocation(given.isEmpty() ? std::nullopt : std::optional(given.first()));
        console::Preferences preferences;
        console::MainWindow window(
            preferences, {.location = location,
                          .locationWasGiven = !given.isEmpty() || qEnvironmentVariableIsSet("ONCEBOOK_LEDGER")});
        window.show();
        QApplication::exec();
    } catch (const Failure& failure) {
        qCritical("oncebook-console: %s", failure.what());
        return 1;
    }
    // The window is gone, but a send that has begun is still seen through and recorded.
    console::Backstage::waitForAll();
    return 0;
}
