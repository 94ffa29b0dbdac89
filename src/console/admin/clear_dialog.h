#pragma once

#include "console/dialogs/action_dialog.h"
#include "console/session/session.h"
#include "ledger/requests/retention.h"
#include "ui_clear_dialog.h"

namespace oncebook::console {

/// Says what could repeat, and takes the flow's name, before it forgets a flow's closed items.
class ClearDialog : public ActionDialog {
    Q_OBJECT
public:
    ClearDialog(Session& session, QString flow, QWidget* parent);

protected:
    void confirm() override;

private:
    void check();

    Session& m_session;
    QString m_flow;
    Ui::ClearDialog m_ui;
    std::optional<Clearing> m_preview;
};

} // namespace oncebook::console
