#include "console/admin/token_dialog.h"

#include "console/dialogs/secret_dialog.h"
#include "console/look/formats.h"
#include "ledger/requests/tokens.h"

namespace oncebook::console {

TokenDialog::TokenDialog(Session& session, QWidget* parent) : ActionDialog(parent), m_session(session) {
    m_ui.setupUi(this);
    const std::array duties{tr("claims, reports and sends"), tr("reads, without payloads"),
                            tr("reads all, and decides"), tr("also reopens work and reviews incidents"),
                            tr("everything")};
    for (const Role role : valuesOf<Role>()) {
        m_ui.role->addItem(nameOf(role) + ": " + duties.at(static_cast<size_t>(role)));
    }
    m_ui.expiry->addItem(tr("Never"));
    for (const int days : {7, 30, 90, 365}) {
        m_ui.expiry->addItem(tr("After %1").arg(durationText(days * 24h)), formatDuration(days * 24h));
    }
    for (const Flow& flow : session.flows()) {
        (new QListWidgetItem(flow.name, m_ui.flows))->setCheckState(Qt::Unchecked);
    }
    wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Confirm, m_ui.problem);
    connect(m_ui.name, &QLineEdit::textChanged, this,
            [this](const QString& text) { setReady(!text.trimmed().isEmpty()); });
    setReady(false);
}

void TokenDialog::confirm() {
    AddToken request{.name = m_ui.name->text(),
                     .role = static_cast<Role>(m_ui.role->currentIndex()),
                     .expiresIn = m_ui.expiry->currentData().toString()};
    for (int row = 0; row < m_ui.flows->count(); ++row) {
        if (m_ui.flows->item(row)->checkState() == Qt::Checked) {
            request.flows << m_ui.flows->item(row)->text();
        }
    }
    m_session.change(
        request, this,
        [this](const NewToken& made) {
            accept();
            (new SecretDialog(wrappable(tr("The token of %1").arg(made.token.name)), made.secret, parentWidget()))
                ->open();
        },
        closeOrFail());
}

} // namespace oncebook::console
