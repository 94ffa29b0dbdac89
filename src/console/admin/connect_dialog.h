#pragma once

#include "console/dialogs/action_dialog.h"
#include "ledger/open_ledger.h"
#include "ui_connect_dialog.h"

namespace oncebook::console {

/// Asks for a service's address and token. Whoever opened it closes it, or says what is wrong.
class ConnectDialog : public ActionDialog {
    Q_OBJECT
public:
    ConnectDialog(const QString& address, const QString& caFile, QWidget* parent);

    using ActionDialog::fail;
    [[nodiscard]] bool remembers() const { return m_ui.remember->isChecked(); }

signals:
    void chosen(const QString& address, const oncebook::Credentials& credentials);

protected:
    void confirm() override;

private:
    Ui::ConnectDialog m_ui;
};

} // namespace oncebook::console
