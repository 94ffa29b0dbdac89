#pragma once

#include "console/dialogs/name_dialog.h"
#include "console/session/session.h"

namespace oncebook::console {

/// Pauses a flow that is running, or resumes one that is paused, once it has a reason.
class PauseDialog : public NameDialog {
    Q_OBJECT

public:
    PauseDialog(Session& session, const Flow& flow, QWidget* parent);
};

} // namespace oncebook::console
