#pragma once

#include "console/dialogs/action_dialog.h"

#include "ui_name_dialog.h"

namespace oncebook::console {

/// Asks for one line of text. Whoever opened it closes it, or says what is wrong.
class NameDialog : public ActionDialog {
    Q_OBJECT

public:
    NameDialog(const QString& heading, const QString& explanation, const QString& caption, QWidget* parent,
               OnEnter onEnter = OnEnter::Confirm)
        : ActionDialog(parent) {
        m_ui.setupUi(this);
        setWindowTitle(heading);
        m_ui.heading->setText(heading);
        m_ui.explanation->setText(explanation);
        m_ui.confirmButton->setText(caption);
        wire(m_ui.confirmButton, m_ui.cancelButton, onEnter, m_ui.problem);
        connect(m_ui.name, &QLineEdit::textChanged, this, [this](const QString& text) {
            setReady(m_required.isEmpty() ? !text.trimmed().isEmpty() : text.trimmed() == m_required);
        });
        setReady(false);
    }

    using ActionDialog::closeOrFail;
    /// For what cannot be undone: only this text confirms.
    void require(const QString& text) { m_required = text; }

signals:
    void named(const QString& name);

protected:
    void confirm() override { emit named(m_ui.name->text().trimmed()); }

private:
    Ui::NameDialog m_ui;
    QString m_required;
};

} // namespace oncebook::console
