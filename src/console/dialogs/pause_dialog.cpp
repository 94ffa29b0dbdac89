#include "console/dialogs/pause_dialog.h"

namespace oncebook::console {

PauseDialog::PauseDialog(Session& session, const Flow& flow, QWidget* parent)
    : NameDialog((flow.paused ? tr("Resume %1") : tr("Pause %1")).arg(flow.name),
                 flow.paused
                     ? (session.summary().backedUpAt ? tr("This ledger is a backup. Unless you have reconciled this "
                                                          "flow, work done since then will be done again.")
                                                           + u' '
                                                     : QString())
                           + tr("Automations are granted keys again, and queued sends go out. Say why, for the log:")
                     : tr("Nothing will be granted or sent, and new work is kept for later. Say why, for the log:"),
                 flow.paused ? tr("Resume") : tr("Pause"), parent, flow.paused ? OnEnter::Cancel : OnEnter::Confirm) {
    connect(this, &NameDialog::named, this,
            [this, &session, name = flow.name, pausing = !flow.paused](const QString& note) {
                session.change(
                    PauseFlow{.name = name, .paused = pausing, .note = note}, this,
                    [this](const FlowView&) { accept(); }, closeOrFail());
            });
}

} // namespace oncebook::console
