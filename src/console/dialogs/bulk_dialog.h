#pragma once

#include "console/dialogs/action_dialog.h"
#include "console/session/desk.h"
#include "ledger/requests/bulks.h"

#include "ui_bulk_dialog.h"

namespace oncebook::console {

/// Freezes a set of items, shows what one decision would do to them, and starts it.
class BulkDialog : public ActionDialog {
    Q_OBJECT

public:
    enum class Afterwards { ShowProgress, Stay };

    BulkDialog(Desk& desk, const PreviewBulk& request, QWidget* parent,
               Afterwards afterwards = Afterwards::ShowProgress);

protected:
    void confirm() override;

private:
    void showPreview(const BulkPreview& preview);
    void followChoices();
    [[nodiscard]] bool sends() const;

    Desk& m_desk;
    Action m_action;
    Afterwards m_afterwards;
    Ui::BulkDialog m_ui;
    LiveQuery<PreviewBulk> m_query;
    BulkPreview m_preview;
    bool m_trial = false;
};

} // namespace oncebook::console
