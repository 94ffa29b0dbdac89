#include "console/dialogs/rerun_dialog.h"

#include "console/dialogs/decision_texts.h"
#include "console/items/detail_sections.h"
#include "console/look/formats.h"
#include "core/wording.h"

#include <QFontDatabase>

namespace oncebook::console {

RerunDialog::RerunDialog(Desk& desk, Decider& decider, const ItemDetail& detail, QWidget* parent)
    : ActionDialog(parent), m_decider(decider), m_view(detail.view),
      m_needsVerdict(detail.view.item.isUncertain(desk.session.now())), m_verdict(Decider::decisionOn(m_view, {})),
      m_rerun(Decider::decisionOn(m_view, {.action = Action::Rerun})) {
    m_ui.setupUi(this);
    setWindowTitle(actionText(Action::Rerun));
    m_ui.heading->setText(actionText(Action::Rerun));
    m_ui.subject->setText(subjectOf(m_view, desk.session.now()));
    m_ui.verdictBox->setVisible(m_needsVerdict);
    describeSend(detail);
    wire(m_ui.confirmButton, m_ui.cancelButton, OnEnter::Cancel, m_ui.problem);

    offerReasons(m_ui.reason, m_needsVerdict ? Action::NotHappened : Action::Rerun);
    connect(m_ui.happenedChoice, &QRadioButton::toggled, this,
            [this](bool happened) { offerReasons(m_ui.reason, happened ? Action::Happened : Action::NotHappened); });
    for (const QAbstractButton* choice : m_ui.verdictBox->findChildren<QAbstractButton*>()) {
        connect(choice, &QAbstractButton::toggled, this, &RerunDialog::followChoices);
    }
    connect(m_ui.reason, &QComboBox::currentTextChanged, this, &RerunDialog::followChoices);
    followChoices();
    m_ui.cancelButton->setFocus();
    if (m_needsVerdict) {
        m_ui.happenedChoice->setFocus();
    }
}

void RerunDialog::describeSend(const ItemDetail& detail) {
    const Target target = detail.flow.toFlow().policy.target;
    const QString destination = wrappable(destinationText(target));
    m_sendCaption = tr("Send once");
    if (!target.exists()) {
        m_ui.explanation->setText(tr("Nothing will be sent from here, since this flow has no target. The automation "
                                     "will be granted this key the next time it asks."));
        m_sendCaption = tr("Allow one more attempt");
    } else if (target.mode == TargetMode::Handoff) {
        m_ui.explanation->setText(
            tr("The automation will be called once with this, and will then claim the key and do the work:") + u'\n'
            + destination);
    } else {
        m_ui.explanation->setText((target.command.isEmpty()
                                       ? tr("This will be sent once to:")
                                       : tr("This command will be run once, with this as its input:"))
                                  + u'\n' + destination);
    }
    m_ui.preview->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_ui.preview->setPlaceholderText(tr("This item has no payload, so only its key is passed on."));
    m_ui.preview->setPlainText(payloadText(detail.payload));
    m_ui.preview->setVisible(target.exists());
}

void RerunDialog::followChoices() {
    const bool happened = m_ui.happenedChoice->isChecked();
    const bool sends = !m_needsVerdict || m_ui.notHappenedChoice->isChecked();
    m_ui.confirmation->setEnabled(m_ui.notHappenedChoice->isChecked());
    m_ui.sendBox->setVisible(!happened);
    m_ui.form->setRowVisible(m_ui.reference, happened);
    m_ui.form->setRowVisible(m_ui.reason, (happened || sends) && !m_view.item.isQueued());
    m_ui.confirmButton->setText(happened ? tr("Record that it happened") : m_sendCaption);
    setReady(!m_ui.reason->currentText().trimmed().isEmpty()
             && (happened || (sends && (!m_needsVerdict || m_ui.confirmation->isChecked()))));
}

void RerunDialog::confirm() {
    if (m_view.item.isQueued()) {
        m_decider.send(m_view);
        accept();
        return;
    }
    const bool happened = m_ui.happenedChoice->isChecked();
    m_verdict.decision.action = happened ? Action::Happened : Action::NotHappened;
    m_verdict.decision.externalId = happened ? m_ui.reference->text() : QString();
    m_verdict.decision.note = m_rerun.decision.note = m_ui.reason->currentText();
    std::vector<Decide> steps;
    if (m_needsVerdict) {
        steps.push_back(m_verdict);
    }
    if (!happened) {
        steps.push_back(m_rerun);
    }
    m_decider.decide(steps, closeOrFail());
}

} // namespace oncebook::console
