#pragma once

#include "console/dialogs/action_dialog.h"
#include "console/items/decider.h"
#include "ledger/requests/item_detail.h"

#include "ui_rerun_dialog.h"

namespace oncebook::console {

/// Says what will be sent where. For an item that may have happened, it asks for the verdict first.
class RerunDialog : public ActionDialog {
    Q_OBJECT

public:
    RerunDialog(Desk& desk, Decider& decider, const ItemDetail& detail, QWidget* parent);

protected:
    void confirm() override;

private:
    void describeSend(const ItemDetail& detail);
    void followChoices();

    Decider& m_decider;
    Ui::RerunDialog m_ui;
    ItemView m_view;
    bool m_needsVerdict;
    QString m_sendCaption;
    /// Made once, so that confirming again after a failure cannot be a second decision.
    Decide m_verdict;
    Decide m_rerun;
};

} // namespace oncebook::console
