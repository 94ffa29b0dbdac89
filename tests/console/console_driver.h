#pragma once

#include "console/main_window.h"
#include "support/test_ledger.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace oncebook::test {

/// A real console window, worked with the events that a keyboard and a mouse would send.
class Console {
public:
    struct Setup {
        QString user = "operator-a";
        Clock clock; ///< the test ledger's, when empty
        Language language = Language::English;
        console::Theme theme = console::Theme::Light;
        QString token; ///< for a service's address
    };

    Console(const TestLedger& ledger, Setup setup);
    explicit Console(const TestLedger& ledger) : Console(ledger, Setup{}) {}
    /// Preferences are kept beside `path`, so a second console of the same user finds them.
    Console(const QString& path, const Setup& setup);
    ~Console();
    Q_DISABLE_COPY_MOVE(Console)

    [[nodiscard]] console::MainWindow& window() const { return *m_window; }
    /// The dialog on top, or else the window.
    [[nodiscard]] QWidget* front() const;
    [[nodiscard]] bool hasDialog() const { return front() != m_window.get(); }

    /// The visible widget of that name. A test that names none is wrong, so this ends the program.
    template <class Widget = QWidget>
    Widget* the(const QString& name) const {
        Widget* found = nullptr;
        if (!QTest::qWaitFor([&] { return (found = qobject_cast<Widget*>(find(name))) != nullptr; })) {
            qFatal("Nothing named %s is on show.", qPrintable(name));
        }
        return found;
    }
    [[nodiscard]] QWidget* find(const QString& name) const;
    /// Of a label, a button, an edit or a text view. Empty while it is not on show.
    [[nodiscard]] QString text(const QString& name) const;
    /// Of all banners on show.
    [[nodiscard]] QString messages() const;
    /// The cells of a visible table's column, from top to bottom.
    [[nodiscard]] QStringList column(const QString& table, int column) const;
    [[nodiscard]] QStringList keys() const { return column("table", 1); }
    [[nodiscard]] QAction* action(Action which) const { return m_window->findChild<QAction*>(nameOf(which)); }

    /// Such as "Ctrl+R", or "Down,Down,Return". They go to whatever has the focus.
    void press(const QString& keys) const;
    void type(const QString& text) const;
    /// Presses Tab until a widget with this name, or a button with this text, has the focus.
    [[nodiscard]] bool tabTo(const QString& nameOrText) const;
    void runCommand(const QString& typed) const;
    void filter(const QString& text) const;
    /// Filters by the key, and waits until the detail pane shows it.
    void select(const QString& key) const;
    /// Presses the shortcut and waits for the dialog.
    void open(const QString& keys) const;

    void click(const QString& name) const;
    static void click(QWidget* widget, QPoint position, Qt::MouseButton button = Qt::LeftButton);
    void clickCell(const QString& table, int row, int column, Qt::MouseButton button = Qt::LeftButton) const;
    void hoverCell(const QString& table, int row) const;

    /// Answers the file chooser, once it is on show.
    void saveAs(const QString& path) const;
    /// Opens a wizard, types the file's path, and waits until it has been read.
    void chooseSheet(const QString& command, const QString& path) const;
    /// Steps the drop-down in that row of the table to the entry, with the arrow keys.
    void chooseInRow(const QString& table, int row, const QString& entry) const;

private:
    [[nodiscard]] QWindow* keyboardWindow() const;

    console::Preferences m_preferences;
    std::unique_ptr<console::MainWindow> m_window;
};

} // namespace oncebook::test
