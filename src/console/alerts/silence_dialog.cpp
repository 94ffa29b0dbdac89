#include "console/alerts/silence_dialog.h"

#include "console/look/formats.h"
#include "core/alert_wording.h"

namespace oncebook::console {

SilenceDialog::SilenceDialog(Session& session, const Alert& alert, QWidget* parent)
    : ActionDialog(parent), m_session(session), m_alert(alert.id) {
    m_ui.setupUi(this);
    m_ui.heading->setText(wrappable(alertTitle(alert.facts)));
    if (alert.isSilenced(session.now())) {
        m_ui.length->addItem(tr("End the silence"), "0s");
    }
    for (const Duration length : {2h, 8h, 24h, 72h, 168h}) {
        m_ui.length->addItem(durationText(length), formatDuration(length));
    }
    wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Confirm, m_ui.problem);
    connect(m_ui.reason, &QLineEdit::textChanged, this,
            [this](const QString& text) { setReady(!text.trimmed().isEmpty()); });
    setReady(false);
    m_ui.reason->setFocus();
}

void SilenceDialog::confirm() {
    m_session.change(
        SilenceAlert{m_alert, m_ui.length->currentData().toString(), m_ui.reason->text()}, this,
        [this](const Alert&) { accept(); }, closeOrFail());
}

} // namespace oncebook::console
