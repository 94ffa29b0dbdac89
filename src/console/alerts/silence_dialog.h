#pragma once

#include "console/dialogs/action_dialog.h"
#include "console/session/session.h"
#include "ui_silence_dialog.h"

namespace oncebook::console {

class SilenceDialog : public ActionDialog {
    Q_OBJECT
public:
    SilenceDialog(Session& session, const Alert& alert, QWidget* parent);

protected:
    void confirm() override;

private:
    Session& m_session;
    AlertId m_alert;
    Ui::SilenceDialog m_ui;
};

} // namespace oncebook::console
