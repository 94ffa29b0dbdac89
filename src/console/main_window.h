#pragma once

#include "console/workspace.h"

#include <QMainWindow>

class QLabel;

namespace oncebook::console {

class WelcomePage;
class ConnectDialog;

struct ConsoleOptions {
    QString location;
    /// Whether the user named it, in which case its absence is a mistake to point out.
    bool locationWasGiven = false;
    LedgerOptions ledger;
    QString link; ///< to follow once the ledger is open
};

/// Shows the welcome page or a workspace, and has the menus that outlast either.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Preferences& preferences, ConsoleOptions options);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Null while none is open.
    [[nodiscard]] Session* session() const { return m_session.get(); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    /// Looks for a service's token in the environment and the keychain.
    void openLedger(const QString& location);
    void openWith(const QString& location, const Credentials& credentials);
    void onOpened(const Credentials& credentials);
    void askForService(const QString& address, const QString& problem = {});
    void chooseBackup();
    void signOut();
    void onOpenFailed(const QString& location, const Failure& failure);
    void chooseLedger(bool makeNew);
    /// Opens the ledger that `make` makes, off this thread.
    void makeLedger(const QString& location, const std::function<void()>& make);
    void makeDemoLedger();
    void complain(const QString& message);

    /// Builds everything anew, in the theme and language that the preferences now name.
    void rebuild();
    void addLedgerMenu();
    void addAppearanceMenus(QMenu* view);
    void changeAppearance(const std::function<void(Choices&)>& edit);
    void showStatus();
    void saveLayout();

    Preferences& m_preferences;
    ConsoleOptions m_options;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<Session> m_opening;
    Workspace* m_workspace = nullptr;
    WelcomePage* m_welcome = nullptr;
    QPointer<ConnectDialog> m_connecting;
    QString m_caFile; ///< the last one that was tried, for when a token is asked for again
    QLabel* m_status;
    QAction* m_serve = nullptr;
    bool m_making = false;
};

} // namespace oncebook::console
