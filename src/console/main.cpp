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
    parser.addOption(
        {"ledger", "Or an https:// or postgresql:// address. Default: ONCEBOOK_LEDGER, else one in your data folder.",
         "FILE"});
    parser.addPositionalArgument("link", "An oncebook:// link from an alert.", "[LINK]");
    parser.process(application);
    QApplication::setDesktopFileName("oncebook-console");

    QStringList given = parser.values("ledger") + parser.positionalArguments();
    const QString link = !given.isEmpty() && given.last().startsWith("oncebook:") ? given.takeLast() : QString();
    try {
        console::Preferences preferences;
        // The desktop names no ledger. A link leads into the one that was last used, and a team's ledger is reopened.
        const bool wasOfTeam = kindOfLocation(preferences->recentLedgers.value(0)) != LocationKind::File;
        if ((wasOfTeam || !link.isEmpty()) && given.isEmpty() && !qEnvironmentVariableIsSet("ONCEBOOK_LEDGER")) {
            given = preferences->recentLedgers.mid(0, 1);
            qunsetenv("ONCEBOOK_TOKEN");
        }
        const QString location = ledgerLocation(given.isEmpty() ? std::nullopt : std::optional(given.first()));
        console::MainWindow window(
            preferences, {.location = location,
                          .locationWasGiven = !given.isEmpty() || qEnvironmentVariableIsSet("ONCEBOOK_LEDGER"),
                          .ledger = {.credentials = Credentials::ofEnvironment()},
                          .link = link});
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
