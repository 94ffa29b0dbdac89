#include "console/main_window.h"

#include "console/admin/connect_dialog.h"
#include "console/admin/upkeep_commands.h"
#include "console/dialogs/command_palette.h"
#include "console/dialogs/drill_dialog.h"
#include "console/files/file_chooser.h"
#include "console/look/formats.h"
#include "console/pages/welcome_page.h"
#include "console/session/off_thread.h"
#include "ledger/copies.h"
#include "ledger/saved_credentials.h"
#include "scenarios/demo.h"
#include "service/service.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>

namespace oncebook::console {

namespace {
constexpr QSize roomySize(1366, 800);
constexpr int ledgersRemembered = 8;
} // namespace

MainWindow::MainWindow(Preferences& preferences, ConsoleOptions options)
    : m_preferences(preferences), m_options(std::move(options)), m_status(new QLabel) {
    // First, so that the ledger is being read while the window is built.
    openLedger(m_options.location);
    applyTheme(preferences->theme);
    applyLanguage(preferences->language);
    setWindowIcon(applicationIcon());
    m_status->setTextFormat(Qt::PlainText);
    m_status->setProperty("look", "muted");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setIndent(8);
    statusBar()->addWidget(m_status, 1);
    if (!restoreGeometry(preferences->layout.window)) {
        resize(roomySize.boundedTo(screen()->availableSize()));
        // The frame would not fit beside it.
        if (size() != roomySize) {
            setWindowState(Qt::WindowMaximized);
        }
    }
    // A file answers at once, but a network may take seconds to fail.
    if (kindOfLocation(m_options.location) != LocationKind::File) {
        rebuild();
        m_welcome->setBusy(true);
    }
}

MainWindow::~MainWindow() {
    delete m_workspace;
}

void MainWindow::openLedger(const QString& location) {
    // A token from the environment is meant for the service that the console was started on, and for no other.
    findCredentials(location, location == m_options.location ? m_options.ledger.credentials : Credentials(), this,
                    [this, location](const Credentials& found) { openWith(location, found); });
}

void MainWindow::openWith(const QString& location, const Credentials& credentials) {
    // Later, since it replaces the session that is signalling.
    const auto fail = [this, location](const Failure& failure) {
        QTimer::singleShot(0, this, [this, location, failure] { onOpenFailed(location, failure); });
    };
    LedgerOptions options = m_options.ledger;
    options.credentials = credentials;
    m_caFile = credentials.caFile;
    try {
        m_opening = std::make_unique<Session>(location, options);
    } catch (const Failure& failure) {
        fail(failure);
        return;
    }
    connect(m_opening.get(), &Session::openFailed, this, fail);
    connect(m_opening.get(), &Session::opened, this, [this, credentials] { onOpened(credentials); });
}

void MainWindow::onOpened(const Credentials& credentials) {
    const bool remembers = m_connecting != nullptr && m_connecting->remembers();
    if (m_connecting != nullptr) {
        m_connecting->accept();
    }
    saveLayout();
    delete std::exchange(m_workspace, nullptr);
    m_session = std::move(m_opening);
    const QString& opened = m_session->location();
    m_preferences.change([location = kindOfLocation(opened) == LocationKind::File ? QFileInfo(opened).absoluteFilePath()
                                                                                  : opened](Choices& choices) {
        choices.recentLedgers.removeAll(location);
        choices.recentLedgers = (QStringList{location} + choices.recentLedgers).mid(0, ledgersRemembered);
    });
    connect(m_session.get(), &Session::summaryChanged, this, &MainWindow::showStatus);
    rebuild();
    if (const QString link = std::exchange(m_options.link, {}); !link.isEmpty()) {
        m_workspace->followLink(link);
    }
    if (remembers && m_session->isRemote()) {
        saveCredentials(opened, credentials, this, [this](const QString& error) {
            if (!error.isEmpty()) {
                complain(tr("The keychain did not take the token, so it will be asked for again: %1").arg(error));
            }
        });
    }
}

void MainWindow::onOpenFailed(const QString& location, const Failure& failure) {
    m_opening.reset();
    const bool isFirstVisit =
        centralWidget() == nullptr && failure.problem() == Problem::NoLedger && !m_options.locationWasGiven;
    if (centralWidget() == nullptr) {
        rebuild();
    }
    if (m_welcome != nullptr) {
        m_welcome->setBusy(false);
    }
    if (m_connecting != nullptr && m_connecting->isVisible()) {
        m_connecting->fail(failure.message());
    } else if (kindOfLocation(location) != LocationKind::File && failure.problem() != Problem::NoLedger) {
        askForService(shownLocation(location), failure.problem() == Problem::Unauthorized
                                                   ? tr("This service needs a valid token.")
                                                   : failure.message());
    } else if (!isFirstVisit) {
        complain(failure.message());
    }
}

void MainWindow::askForService(const QString& address, const QString& problem) {
    m_connecting = new ConnectDialog(address, address.isEmpty() ? m_options.ledger.credentials.caFile : m_caFile, this);
    connect(m_connecting, &ConnectDialog::chosen, this, &MainWindow::openWith);
    m_connecting->fail(problem);
    m_connecting->open();
}

void MainWindow::complain(const QString& message) {
    if (m_session) {
        emit m_session->notice({.tone = Tone::Danger, .text = message});
    } else {
        m_welcome->showProblem(message);
    }
}

void MainWindow::chooseLedger(bool makeNew) {
    QFileDialog* chooser = chooseLedgerFile(this, makeNew ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen,
                                            makeNew ? tr("New ledger") : tr("Open a ledger"));
    if (const QString near = m_session ? m_session->location() : m_options.location;
        kindOfLocation(near) == LocationKind::File) {
        chooser->setDirectory(QFileInfo(near).path());
    }
    connect(chooser, &QFileDialog::fileSelected, this, [this, makeNew](const QString& path) {
        if (makeNew) {
            makeLedger(path, [path] { createLedger(path); });
        } else {
            openLedger(path);
        }
    });
}

void MainWindow::signOut() {
    saveCredentials(m_session->location(), {}, this, [this](const QString& error) {
        saveLayout();
        delete std::exchange(m_workspace, nullptr);
        m_session.reset();
        rebuild();
        if (!error.isEmpty()) {
            complain(tr("The keychain could not be reached, and may still have the token: %1").arg(error));
        }
    });
}

void MainWindow::chooseBackup() {
    connect(chooseLedgerFile(this, QFileDialog::AcceptOpen, tr("Which backup?")), &QFileDialog::fileSelected, this,
            [this](const QString& backup) {
                connect(chooseLedgerFile(this, QFileDialog::AcceptSave, tr("Restore it as")),
                        &QFileDialog::fileSelected, this, [this, backup](const QString& path) {
                            makeLedger(path, [backup, path] { restoreLedger(backup, path); });
                        });
            });
}

void MainWindow::makeLedger(const QString& location, const std::function<void()>& make) {
    if (std::exchange(m_making, true)) {
        return;
    }
    if (m_welcome != nullptr) {
        m_welcome->setBusy(true);
    }
    statusBar()->showMessage(tr("Making the ledger…"));
    offThread(this, make, [this, location](const std::optional<Failure>& failure) {
        m_making = false;
        statusBar()->clearMessage();
        if (m_welcome != nullptr) {
            m_welcome->setBusy(false);
        }
        if (failure) {
            complain(failure->message());
        } else {
            openLedger(location);
        }
    });
}

void MainWindow::makeDemoLedger() {
    const QString path = defaultDemoLocation();
    makeLedger(path, [path, now = m_options.ledger.clock ? m_options.ledger.clock() : systemTime()] {
        makeDemo(path, {.now = now});
    });
}

void MainWindow::rebuild() {
    delete std::exchange(m_workspace, nullptr);
    m_welcome = nullptr;
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    addLedgerMenu();
    QMenu* item = menuBar()->addMenu(tr("&Item"));
    QMenu* go = menuBar()->addMenu(tr("&Go"));
    QMenu* files = menuBar()->addMenu(tr("&Spreadsheets"));
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("Find a command…"), QKeySequence("Ctrl+K"), this,
                    [this] { (new CommandPalette(*menuBar(), this))->open(); })
        ->setAutoRepeat(false);
    item->menuAction()->setVisible(m_session != nullptr);
    go->menuAction()->setVisible(m_session != nullptr);
    files->menuAction()->setVisible(m_session != nullptr);
    if (m_session) {
        m_workspace = new Workspace(*m_session, m_preferences, {item, go, files, view});
        connect(m_workspace, &Workspace::tokenWanted, this, [this] { askForService(m_session->location()); });
        setCentralWidget(m_workspace);
    } else {
        m_welcome = new WelcomePage(m_options.location);
        connect(m_welcome, &WelcomePage::demoWanted, this, &MainWindow::makeDemoLedger);
        connect(m_welcome, &WelcomePage::serviceWanted, this, [this] { askForService({}); });
        connect(m_welcome, &WelcomePage::ledgerWanted, this, [this] { chooseLedger(false); });
        connect(m_welcome, &WelcomePage::newLedgerWanted, this,
                [this] { makeLedger(m_options.location, [path = m_options.location] { createLedger(path); }); });
        setCentralWidget(m_welcome);
    }
    addAppearanceMenus(view);
    centralWidget()->show();
    (centralWidget()->focusWidget() != nullptr ? centralWidget()->focusWidget() : centralWidget())->setFocus();
    setWindowTitle(m_session ? QFileInfo(m_session->location()).fileName() + " — Oncebook" : "Oncebook");
    showStatus();
}

void MainWindow::addLedgerMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Ledger"));
    menu->addAction(tr("Open a ledger…"), QKeySequence::Open, this, [this] { chooseLedger(false); });
    menu->addAction(tr("Connect to a service…"), this, [this] { askForService({}); });
    menu->addAction(tr("Sign out and forget the token"), this, &MainWindow::signOut)
        ->setVisible(m_session && m_session->isRemote());
    QMenu* recent = menu->addMenu(tr("Recent ledgers"));
    recent->setEnabled(!m_preferences->recentLedgers.isEmpty());
    for (const QString& location : m_preferences->recentLedgers) {
        recent->addAction(plainCaption(location), this, [this, location] { openLedger(location); });
    }
    menu->addAction(tr("New ledger…"), this, [this] { chooseLedger(true); });
    menu->addAction(tr("Try the demo"), this, &MainWindow::makeDemoLedger);
    menu->addAction(tr("Acceptance drill…"), this,
                    [this] { (new DrillDialog(m_options.ledger.userName, this))->open(); });
    menu->addSeparator();
    menu->addAction(tr("Back up…"), this, [this] { askToBackUp(*m_session, this); })
        ->setVisible(m_session && m_session->actor().may(Permission::Administer));
    menu->addAction(tr("Restore a backup…"), this, &MainWindow::chooseBackup);
    m_serve = menu->addAction(tr("Run the service in this console"), this, [this](bool wanted) {
        m_session->backstage().serve(wanted ? defaultListenAddress : "");
    });
    m_serve->setCheckable(true);
    m_serve->setVisible(m_session && !m_session->isRemote());
    menu->addSeparator();
    menu->addAction(tr("Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::addAppearanceMenus(QMenu* view) {
    view->addSeparator();
    const auto offer = [this]<class Value>(QMenu* menu, Value Choices::* choice, Value value, const QString& text) {
        QAction* action = menu->addAction(text);
        connect(action, &QAction::triggered, this, [this, action, choice, value] {
            if (m_workspace == nullptr || !m_workspace->pointOutUnsavedEdits()) {
                changeAppearance([=](Choices& choices) { choices.*choice = value; });
            }
            action->setChecked((*m_preferences).*choice == value);
        });
        action->setCheckable(true);
        action->setChecked((*m_preferences).*choice == value);
    };
    QMenu* themes = view->addMenu(tr("Theme"));
    offer(themes, &Choices::theme, Theme::System, tr("As the system"));
    offer(themes, &Choices::theme, Theme::Light, tr("Light"));
    offer(themes, &Choices::theme, Theme::Dark, tr("Dark"));
    QMenu* languages = view->addMenu(tr("Language"));
    offer(languages, &Choices::language, Language::System, tr("As the system"));
    offer(languages, &Choices::language, Language::English, "English");
    offer(languages, &Choices::language, Language::Korean, "한국어");
    offer(languages, &Choices::language, Language::Russian, "Русский");
    view->addAction(tr("Reset the layout"), this, [this] {
        m_preferences.change([](Choices& choices) { choices.layout = {}; });
        if (m_workspace != nullptr) {
            m_workspace->restoreLayout();
        }
    });
}

void MainWindow::changeAppearance(const std::function<void(Choices&)>& edit) {
    saveLayout();
    m_preferences.change(edit);
    // Later, since the menu that asked for this is among what is rebuilt.
    QTimer::singleShot(0, this, [this] {
        delete std::exchange(m_workspace, nullptr);
        applyTheme(m_preferences->theme);
        applyLanguage(m_preferences->language);
        rebuild();
    });
}

void MainWindow::showStatus() {
    QStringList parts;
    if (m_session) {
        parts << m_session->location() << tr("Deciding as %1").arg(m_session->actor().name)
              << tr("Times in %1").arg(zoneText());
        if (!m_session->serviceUrl().isEmpty()) {
            parts << tr("Serving at %1").arg(m_session->serviceUrl());
        }
        m_serve->setChecked(!m_session->serviceUrl().isEmpty());
    }
    parts << tr("%1 finds any command").arg(QKeySequence("Ctrl+K").toString(QKeySequence::NativeText));
    m_status->setText(parts.join("   ·   "));
}

void MainWindow::saveLayout() {
    if (m_workspace != nullptr) {
        m_workspace->saveLayout();
    }
    m_preferences.change([this](Choices& choices) { choices.layout.window = saveGeometry(); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    saveLayout();
    QMainWindow::closeEvent(event);
}

} // namespace oncebook::console
