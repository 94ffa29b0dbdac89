#include "console/incidents/duplicate_dialog.h"

#include "console/look/formats.h"
#include "ledger/requests/incident_review.h"

namespace oncebook::console {

DuplicateDialog::DuplicateDialog(Desk& desk, QWidget* parent) : ActionDialog(parent), m_desk(desk) {
    m_ui.setupUi(this);
    for (const Flow& flow : desk.session.flows()) {
        m_ui.flow->addItem(flow.name);
    }
    m_ui.flow->setPlaceholderText(tr("Choose a flow"));
    m_ui.flow->setCurrentIndex(m_ui.flow->count() == 1 ? 0 : -1);
    m_ui.date->setDate(localTime(desk.session.now()).date());
    wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Confirm, m_ui.problem);
    connect(m_ui.flow, &QComboBox::currentIndexChanged, this, &DuplicateDialog::follow);
    connect(m_ui.key, &QLineEdit::textChanged, this, &DuplicateDialog::follow);
    connect(m_ui.note, &QLineEdit::textChanged, this, &DuplicateDialog::follow);
    follow();
}

void DuplicateDialog::follow() {
    const Flow* flow = m_desk.session.flow(m_ui.flow->currentText());
    m_ui.form->setRowVisible(m_ui.date, flow != nullptr && flow->policy.period != Period::None);
    setReady(flow != nullptr && !m_ui.key->text().trimmed().isEmpty() && !m_ui.note->text().trimmed().isEmpty());
}

void DuplicateDialog::confirm() {
    try {
        m_desk.session.change(
            RecordDuplicate{.decisionId = randomId(),
                            .flow = m_ui.flow->currentText(),
                            .key = Key::parse(m_ui.key->text()),
                            .date = m_ui.date->isHidden() ? QString() : m_ui.date->date().toString(Qt::ISODate),
                            .reportedBy = m_ui.reporter->text(),
                            .note = m_ui.note->text(),
                            .externalId = m_ui.reference->text(),
                            .money = {typedAmount(m_ui.amount->text()), m_ui.currency->text()}},
            this,
            [this](const IncidentView& recorded) {
                accept();
                emit m_desk.showIncident(recorded.id);
            },
            closeOrFail());
    } catch (const Failure& failure) {
        fail(failure.message());
    }
}

} // namespace oncebook::console
