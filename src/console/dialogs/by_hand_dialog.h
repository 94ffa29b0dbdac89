#pragma once

#include "console/dialogs/action_dialog.h"
#include "console/session/desk.h"
#include "ledger/requests/item_detail.h"

#include "ui_by_hand_dialog.h"

namespace oncebook::console {

/// Takes a typed key, which may never have been seen, and warns if it looks like a slip for one that has.
class ByHandDialog : public ActionDialog {
    Q_OBJECT

public:
    ByHandDialog(Desk& desk, QWidget* parent);

signals:
    /// The item has version zero if its key is new.
    void chosen(oncebook::Action action, const oncebook::ItemView& item);

protected:
    void confirm() override;

private:
    void look();
    void showMatches(NearMatches matches);

    Desk& m_desk;
    Ui::ByHandDialog m_ui;
    LiveQuery<FindNearKeys> m_query;
    NearMatches m_matches;
    Action m_action = Action::Hold;
};

} // namespace oncebook::console
