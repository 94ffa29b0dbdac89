#pragma once

#include "console/dialogs/action_dialog.h"
#include "ui_secret_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace oncebook::console {

/// Shows a secret that the ledger will not show again.
class SecretDialog : public ActionDialog {
    Q_OBJECT
public:
    SecretDialog(const QString& heading, const QString& secret, QWidget* parent) : ActionDialog(parent) {
        m_ui.setupUi(this);
        setWindowTitle(heading);
        m_ui.heading->setText(heading);
        m_ui.lead->setText(tr("Copy it now. It is not shown again."));
        m_ui.secret->setText(secret);
        m_ui.secret->selectAll();
        wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Confirm);
    }

protected:
    void confirm() override {
        QGuiApplication::clipboard()->setText(m_ui.secret->text());
        accept();
    }

private:
    Ui::SecretDialog m_ui;
};

} // namespace oncebook::console
