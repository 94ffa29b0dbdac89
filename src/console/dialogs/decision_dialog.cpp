#include "console/dialogs/decision_dialog.h"

#include "console/dialogs/decision_texts.h"
#include "core/wording.h"

namespace oncebook::console {

namespace {

QString warningAbout(Action action, const Item& item, const Actor& actor, Instant now) {
    if (item.state == State::Done && (action == Action::Repeat || action == Action::AcceptChange)) {
        return Text::tr("This is done already. The effect will happen again: a second order, message or payment.");
    }
    if (action != Action::Handled) {
        return {};
    }
    if (item.state == State::Done) {
        return Text::tr(
            "This is done already. If you did it as well, it has happened twice, and an incident will be opened.");
    }
    if (item.isHeld() && item.holder != actor.name) {
        return refusalText(DecisionOutcome::Held, item, now);
    }
    if (!item.isHeld() && (item.isUncertain(now) || item.isLive(now))) {
        return Text::tr("An attempt may have taken effect as well, so an incident will be opened. If you only found "
                        "that attempt on the other side, choose “It happened” instead.");
    }
    return {};
}

} // namespace

DecisionDialog::DecisionDialog(Desk& desk, Decider& decider, Action action, const ItemView& view, QWidget* parent)
    : ActionDialog(parent), m_decider(decider), m_request(Decider::decisionOn(view, {.action = action})) {
    m_ui.setupUi(this);
    setWindowTitle(actionText(action));
    m_ui.heading->setText(actionText(action));
    m_ui.subject->setText(subjectOf(view, desk.session.now()));
    m_ui.explanation->setText(explanationOf(action));
    m_ui.warning->present(Tone::Warning, warningAbout(action, view.item, desk.session.actor(), desk.session.now()));
    const bool takesReference = action == Action::Happened || action == Action::Handled;
    m_ui.form->setRowVisible(m_ui.reference, takesReference);
    m_ui.form->setRowVisible(m_ui.assignee, action == Action::Assign);
    m_ui.assignee->setText(action == Action::Assign ? view.item.assignee : QString());
    if (action == Action::Note) {
        m_ui.reasonLabel->setText(tr("Note"));
    }
    offerReasons(m_ui.reason, action);
    m_ui.confirmation->setText(confirmationOf(action, view.item.state == State::Done));
    const bool needsTick = !m_ui.confirmation->text().isEmpty();
    m_ui.confirmation->setVisible(needsTick);
    m_ui.confirmButton->setText(tr("Record this"));
    wire(m_ui.confirmButton, m_ui.cancelButton, leadsToEffect(action) ? OnEnter::Cancel : OnEnter::Confirm,
         m_ui.problem);

    const auto check = [this, needsTick] {
        setReady(!m_ui.reason->currentText().trimmed().isEmpty() && (!needsTick || m_ui.confirmation->isChecked()));
    };
    connect(m_ui.reason, &QComboBox::currentTextChanged, this, check);
    connect(m_ui.confirmation, &QCheckBox::toggled, this, check);
    check();
    if (action == Action::NotHappened) {
        m_ui.confirmation->setFocus();
    } else if (!takesReference && action != Action::Assign) {
        m_ui.reason->setFocus();
        m_ui.reason->lineEdit()->selectAll();
    }
}

void DecisionDialog::confirm() {
    m_request.decision.note = m_ui.reason->currentText();
    m_request.decision.externalId = m_ui.reference->text();
    m_request.decision.assignee = m_ui.assignee->text();
    m_decider.decide({m_request}, closeOrFail());
}

} // namespace oncebook::console
