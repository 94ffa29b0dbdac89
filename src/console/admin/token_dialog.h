#pragma once

#include "console/dialogs/action_dialog.h"
#include "console/session/session.h"
#include "ui_token_dialog.h"

namespace oncebook::console {

class TokenDialog : public ActionDialog {
    Q_OBJECT
public:
    TokenDialog(Session& session, QWidget* parent);

protected:
    void confirm() override;

private:
    Session& m_session;
    Ui::TokenDialog m_ui;
};

} // namespace oncebook::console
