#pragma once

#include "console/look/formats.h"
#include "console/look/icons.h"

#include "core/location.h"
#include "ui_welcome_page.h"

namespace oncebook::console {

/// Shown while no ledger is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// `location` is where a new ledger would be made.
    explicit WelcomePage(const QString& location) {
        m_ui.setupUi(this);
        m_ui.logo->setPixmap(applicationIcon().pixmap({56, 56}, devicePixelRatioF()));
        m_ui.demoButton->setIcon(icon(Icon::Demo, Tone::Info));
        m_ui.createButton->setIcon(icon(Icon::Add, Tone::Info));
        m_ui.openButton->setIcon(icon(Icon::Open, Tone::Info));
        m_ui.createButton->setDescription(
            plainCaption(wrappable(tr("An empty one, at %1").arg(shownLocation(location)))));
        m_ui.progress->hide();
        m_ui.createButton->setVisible(kindOfLocation(location) != LocationKind::Service);
        m_ui.demoButton->setFocus();
        for (QPushButton* button : findChildren<QCommandLinkButton*>()) {
            button->setAutoDefault(true);
        }
        connect(m_ui.demoButton, &QPushButton::clicked, this, &WelcomePage::demoWanted);
        connect(m_ui.createButton, &QPushButton::clicked, this, &WelcomePage::newLedgerWanted);
        m_ui.connectButton->setIcon(icon(Icon::Service, Tone::Info));
        connect(m_ui.connectButton, &QPushButton::clicked, this, &WelcomePage::serviceWanted);
        connect(m_ui.openButton, &QPushButton::clicked, this, &WelcomePage::ledgerWanted);
    }

    void showProblem(const QString& message) const { m_ui.problem->present(Tone::Danger, message); }

    void setBusy(bool busy) {
        m_ui.progress->setRange(0, 0);
        m_ui.progress->setVisible(busy);
        for (QPushButton* button : findChildren<QCommandLinkButton*>()) {
            button->setEnabled(!busy);
        }
    }

signals:
    void demoWanted();
    void newLedgerWanted();
    void ledgerWanted();
    void serviceWanted();

private:
    Ui::WelcomePage m_ui;
};

} // namespace oncebook::console
