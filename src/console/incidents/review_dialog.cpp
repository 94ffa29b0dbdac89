#include "console/incidents/review_dialog.h"

#include "console/look/formats.h"
#include "console/look/marks.h"
#include "core/incident_wording.h"

namespace oncebook::console {

ReviewDialog::ReviewDialog(Session& session, const Incident& incident, const QStringList& owners, QWidget* parent)
    : ActionDialog(parent), m_session(session), m_review{.id = incident.id, .version = incident.version} {
    m_ui.setupUi(this);
    m_ui.heading->setText(wrappable(incidentKindText(incident.kind) + ": " + incidentSubjectText(incident)));
    m_ui.evidence->setText(wrappable(evidenceText(incident.diagnosis)));
    QStringList people = QStringList{session.actor().name} + owners;
    people.removeDuplicates();
    m_ui.owner->addItems(people);
    m_ui.owner->setCurrentText(incident.owner);
    for (const IncidentCause cause : valuesOf<IncidentCause>()) {
        m_ui.cause->addItem(causeText(cause));
    }
    m_ui.cause->setCurrentIndex(static_cast<int>(incident.cause));
    m_ui.confirmed->setChecked(incident.causeConfirmed);
    m_ui.confirmed->setEnabled(!incident.causeConfirmed);
    m_ui.fix->setText(incident.fix);
    m_ui.amount->setText(moneyText(Money{incident.recovered.amount}));
    for (const Money& each : incident.amounts) {
        m_ui.currency->addItem(each.currency);
    }
    if (!incident.recovered.currency.isEmpty()) {
        m_ui.currency->setCurrentText(incident.recovered.currency);
    }
    m_ui.statusButton->setText(incident.closedAt ? tr("Save and reopen") : tr("Save and close it"));
    wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Confirm, m_ui.problem);
    connect(m_ui.cause, &QComboBox::activated, this, [this] { m_ui.confirmed->setChecked(true); });
    connect(m_ui.statusButton, &QPushButton::clicked, this, [this, closed = incident.closedAt.has_value()] {
        m_review.status = closed ? IncidentStatus::Open : IncidentStatus::Closed;
        confirmOnce();
        m_review.status.reset();
    });
}

void ReviewDialog::confirm() {
    ReviewIncident review = m_review;
    review.decisionId = randomId();
    review.note = m_ui.note->text();
    review.owner = m_ui.owner->currentText();
    review.fix = m_ui.fix->text();
    if (m_ui.confirmed->isChecked()) {
        review.cause = static_cast<IncidentCause>(m_ui.cause->currentIndex());
    }
    try {
        review.recovered = {typedAmount(m_ui.amount->text()), m_ui.currency->currentText()};
        m_session.change(review, this, [this](const IncidentView&) { accept(); }, closeOrFail());
    } catch (const Failure& failure) {
        fail(failure.message());
    }
}

} // namespace oncebook::console
