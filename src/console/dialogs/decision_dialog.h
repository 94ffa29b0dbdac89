#pragma once

#include "console/dialogs/action_dialog.h"
#include "console/items/decider.h"

#include "ui_decision_dialog.h"

namespace oncebook::console {

/// Any decision on one item, other than a re-run.
class DecisionDialog : public ActionDialog {
    Q_OBJECT

public:
    DecisionDialog(Desk& desk, Decider& decider, Action action, const ItemView& view, QWidget* parent);

protected:
    void confirm() override;

private:
    Decider& m_decider;
    Ui::DecisionDialog m_ui;
    Decide m_request;
};

} // namespace oncebook::console
