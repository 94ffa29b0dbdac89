#include "console/admin/clear_dialog.h"

#include "console/look/formats.h"
#include "console/session/off_thread.h"

namespace oncebook::console {

ClearDialog::ClearDialog(Session& session, QString flow, QWidget* parent)
    : ActionDialog(parent), m_session(session), m_flow(std::move(flow)) {
    m_ui.setupUi(this);
    m_ui.heading->setText(wrappable(tr("Clear the history of %1").arg(m_flow)));
    m_ui.warning->present(Tone::Info, tr("Counting…"));
    wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Cancel, m_ui.problem);
    for (const QLineEdit* edit : {m_ui.name, m_ui.note}) {
        connect(edit, &QLineEdit::textChanged, this, &ClearDialog::check);
    }
    session.ledger().ask(
        PreviewClearing{m_flow}, this,
        [this](const Clearing& preview) {
            m_preview = preview;
            const QString worth =
                preview.amounts.empty() ? QString() : u' ' + tr("They are worth %1.").arg(moneyText(preview.amounts));
            m_ui.warning->present(
                Tone::Danger,
                tr("Closed items that will be forgotten, and will happen again if they are asked for: %1.")
                        .arg(countText(preview.closed))
                    + worth + u' ' + tr("Open items and the decision log are kept. This cannot be undone."));
            check();
        },
        closeOrFail());
    check();
    m_ui.note->setFocus();
}

void ClearDialog::check() {
    setReady(m_preview && m_ui.name->text().trimmed() == m_flow && !m_ui.note->text().trimmed().isEmpty());
}

void ClearDialog::confirm() {
    const Clearing preview = m_preview.value_or(Clearing());
    const ClearHistory request{m_flow, m_ui.name->text(), m_ui.note->text(), preview.lastItem, preview.at};
    offThread(
        this, [ledger = m_session.sharedLedger(), request] { clearWholeHistory(*ledger, request); }, closeOrFail());
}

} // namespace oncebook::console
