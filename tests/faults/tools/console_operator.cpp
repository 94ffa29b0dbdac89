// Usage: console_operator LEDGER KEY ...
// The real console, offscreen, in which an operator re-runs each key in turn. It prints a line for each that the
// console shows as settled, and then waits to be killed.

#include "../../console/console_driver.h"

#include <QAction>

int main(int argc, char** argv) {
    using namespace oncebook;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const test::Console console(arguments.value(1), {});
    QTextStream out(stdout);
    for (const QString& key : arguments.mid(2)) {
        console.select(key);
        if (!console.action(Action::Rerun)->isEnabled()) {
            out << "refused " << key << Qt::endl;
            continue;
        }
        console.open("Ctrl+R");
        console.click("confirmButton");
        if (QTest::qWaitFor([&] { return console.text("state") == u"Done"; })) {
            out << "done " << key << Qt::endl;
        }
    }
    return QApplication::exec();
}
