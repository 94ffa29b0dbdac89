#pragma once

#include "console/dialogs/action_dialog.h"
#include "console/session/desk.h"
#include "ui_duplicate_dialog.h"

namespace oncebook::console {

/// Records a duplicate that somebody outside has reported.
class DuplicateDialog : public ActionDialog {
    Q_OBJECT
public:
    DuplicateDialog(Desk& desk, QWidget* parent);

protected:
    void confirm() override;

private:
    void follow();

    Desk& m_desk;
    Ui::DuplicateDialog m_ui;
};

} // namespace oncebook::console
