#include "console_driver.h"

#include "console/widgets/banner.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextEdit>

#include <QTableWidget>

namespace oncebook::test {

namespace {

Console::Setup withClockOf(const TestLedger& ledger, Console::Setup setup) {
    if (!setup.clock) {
        setup.clock = [&ledger] { return ledger.now(); };
    }
    return setup;
}

QString preferencesBeside(const QString& path, const QString& user) {
    return (kindOfLocation(path) == LocationKind::File
                ? path
                : qEnvironmentVariable("XDG_CONFIG_HOME") + u'/' + QUrl::toPercentEncoding(path))
           + u'-' + user + ".ini";
}

void waitOrDie(const std::function<bool()>& condition, const QString& what) {
    if (!QTest::qWaitFor(condition, 20'000)) {
        qFatal("Gave up waiting for %s.", qPrintable(what));
    }
}

} // namespace

Console::Console(const TestLedger& ledger, Setup setup)
    : Console(ledger.path(), withClockOf(ledger, std::move(setup))) {}

Console::Console(const QString& path, const Setup& setup) : m_preferences(preferencesBeside(path, setup.user)) {
    m_preferences.change([&setup](console::Choices& choices) {
        choices.language = setup.language;
        choices.theme = setup.theme;
    });
    const auto [location, token] = TestLedger::reach(path, setup.user, setup.clock);
    m_window = std::make_unique<console::MainWindow>(
        m_preferences, console::ConsoleOptions{.location = location,
                                               .ledger = {.clock = setup.clock,
                                                          .userName = setup.user,
                                                          .credentials = {token.isEmpty() ? setup.token : token}}});
    // What a 1366x768 screen leaves beside a title bar and a panel.
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1366, 700);
    m_window->show();
    const bool isFile = kindOfLocation(location) == LocationKind::File;
    waitOrDie(
        [&] {
            return m_window->centralWidget() != nullptr && m_window->windowHandle()->isExposed()
                   && (isFile || m_window->session() != nullptr || hasDialog());
        },
        "the window");
}

Console::~Console() {
    m_window->close();
    const QPointer<QThread> backstage = m_window->session() == nullptr ? nullptr : &m_window->session()->backstage();
    m_window.reset();
    if (!backstage.isNull()) {
        backstage->wait();
    }
}

QWidget* Console::front() const {
    QWidget* top = m_window.get();
    for (QDialog* dialog : m_window->findChildren<QDialog*>()) {
        top = dialog->isVisible() ? dialog : top;
    }
    return top;
}

QWidget* Console::find(const QString& name) const {
    const QList<QWidget*> named = front()->findChildren<QWidget*>(name);
    const auto shown = std::ranges::find_if(named, &QWidget::isVisible);
    return shown == named.end() ? nullptr : *shown;
}

QString Console::text(const QString& name) const {
    const QWidget* widget = find(name);
    for (const char* property : {"plainText", "currentText", "text"}) {
        if (widget != nullptr && widget->property(property).isValid()) {
            return widget->property(property).toString().remove(u'\u200B');
        }
    }
    return {};
}

QString Console::messages() const {
    QStringList texts;
    for (const console::Banner* banner : m_window->findChildren<console::Banner*>()) {
        if (banner->isVisible()) {
            texts << banner->notice().text;
        }
    }
    return texts.join(u'\n');
}

QStringList Console::column(const QString& table, int column) const {
    QStringList cells;
    if (const auto* view = qobject_cast<QTableView*>(find(table))) {
        for (int row = 0; row < view->model()->rowCount(); ++row) {
            cells << view->model()->index(row, column).data().toString();
        }
    }
    return cells;
}

// Without a window manager, nothing else hands the keyboard back when a dialog closes.
QWindow* Console::keyboardWindow() const {
    QCoreApplication::processEvents();
    if (!front()->isActiveWindow()) {
        front()->activateWindow();
        waitOrDie([this] { return front()->isActiveWindow(); }, "the keyboard");
    }
    return front()->windowHandle();
}

void Console::press(const QString& keys) const {
    for (const QString& key : keys.split(u',')) {
        const QKeyCombination combination = QKeySequence(key)[0];
        const QPointer window = keyboardWindow();
        QTest::keyPress(window, combination.key(), combination.keyboardModifiers());
        // As one event, since Qt Test would go on to release a modifier in a dialog that has closed meanwhile.
        QTest::keyRelease(window.isNull() ? m_window->windowHandle() : window.data(), combination.key());
    }
}

void Console::type(const QString& text) const {
    for (const QChar c : text) {
        QTest::sendKeyEvent(QTest::Click, keyboardWindow(),
                            c.unicode() < 128 ? QTest::asciiToKey(c.toLatin1()) : Qt::Key_unknown, c, Qt::NoModifier);
    }
}

bool Console::tabTo(const QString& nameOrText) const {
    for (int presses = 0; presses < 60; ++presses) {
        static_cast<void>(keyboardWindow());
        const QWidget* focus = QApplication::focusWidget();
        if (focus != nullptr && (focus->objectName() == nameOrText || focus->property("text") == nameOrText)) {
            return true;
        }
        press("Tab");
    }
    return false;
}

void Console::open(const QString& keys) const {
    press(keys);
    waitOrDie([this] { return hasDialog(); }, "a dialog after " + keys);
}

void Console::runCommand(const QString& typed) const {
    open("Ctrl+K");
    type(typed);
    press("Return");
}

void Console::saveAs(const QString& path) const {
    the<QLineEdit>("fileNameEdit")->setText(path);
    QVERIFY(front()->inherits("QFileDialog"));
    press("Return");
}

void Console::chooseSheet(const QString& command, const QString& path) const {
    runCommand(command);
    the<QLineEdit>("path")->setText(path);
    press("Return");
    waitOrDie(
        [&] { return the("nextButton")->isEnabled() || front()->findChild<console::Banner*>("problem")->isVisible(); },
        "the file " + path);
}

void Console::chooseInRow(const QString& table, int row, const QString& entry) const {
    const auto* view = the<QTableWidget>(table);
    auto* box = qobject_cast<QComboBox*>(view->cellWidget(row, view->columnCount() - 1));
    for (const int wanted = box->findText(entry); wanted >= 0 && box->currentIndex() != wanted;) {
        QTest::keyClick(box, box->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
    QCOMPARE(box->currentText(), entry);
}

void Console::filter(const QString& text) const {
    press("Ctrl+F,Backspace");
    type(text);
    press("Return");
}

void Console::select(const QString& key) const {
    filter(writeTerm(FilterField::Key, key));
    waitOrDie([&] { return keys() == QStringList{key} && text("key") == key && action(Action::Note)->isEnabled(); },
              "the item " + key);
}

void Console::click(QWidget* widget, QPoint position, Qt::MouseButton button) {
    QTest::mouseClick(widget->window()->windowHandle(), button, {}, widget->mapTo(widget->window(), position));
}

void Console::click(const QString& name) const {
    QCoreApplication::processEvents();
    QWidget* widget = the(name);
    click(widget, {10, widget->height() / 2});
}

void Console::clickCell(const QString& table, int row, int column, Qt::MouseButton button) const {
    const auto* view = the<QTableView>(table);
    click(view->viewport(), view->visualRect(view->model()->index(row, column)).center(), button);
}

void Console::hoverCell(const QString& table, int row) const {
    const auto* view = the<QTableView>(table);
    QTest::mouseMove(m_window->windowHandle(),
                     view->viewport()->mapTo(m_window.get(), view->visualRect(view->model()->index(row, 1)).center()));
}

} // namespace oncebook::test
