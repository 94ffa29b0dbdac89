#include "console/admin/connect_dialog.h"

#include "console/files/file_chooser.h"

namespace oncebook::console {

ConnectDialog::ConnectDialog(const QString& address, const QString& caFile, QWidget* parent) : ActionDialog(parent) {
    m_ui.setupUi(this);
    m_ui.address->setText(address);
    m_ui.authority->setText(caFile);
    wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Confirm, m_ui.problem);
    connect(m_ui.browseButton, &QPushButton::clicked, this, [this] {
        connect(
            openFileChooser(this, QFileDialog::AcceptOpen, m_ui.authorityLabel->text(), {"PEM (*.pem *.crt)", "* (*)"}),
            &QFileDialog::fileSelected, m_ui.authority, &QLineEdit::setText);
    });
    (address.isEmpty() ? m_ui.address : m_ui.token)->setFocus();
}

void ConnectDialog::confirm() {
    const QString typed = m_ui.address->text().trimmed();
    const QString address = kindOfLocation(typed) == LocationKind::File ? "https://" + typed : typed;
    if (kindOfLocation(address) == LocationKind::Service && m_ui.token->text().trimmed().isEmpty()) {
        fail(tr("Paste the token that an admin has made for you."));
    } else {
        emit chosen(address, {m_ui.token->text().trimmed(), m_ui.authority->text().trimmed()});
    }
}

} // namespace oncebook::console
