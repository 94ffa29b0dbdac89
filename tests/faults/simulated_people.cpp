#include "simulated_people.h"

namespace oncebook::test {

SimulatedPerson::SimulatedPerson(Scene& scene, const QString& name, Role role, bool isCareless)
    : m_scene(scene), m_actor{.name = (isCareless ? "careless-" : "careful-") + name, .role = role},
      m_isCareless(isCareless) {}

void SimulatedPerson::intend(Action action) {
    m_scene.note(name() + " looks, and settles on", nameOf(action));
    m_firstOutcome.reset();
    m_intent = Decide{.decisionId = m_scene.key.text() + name() + u'-' + QString::number(++m_decisions),
                      .flow = World::flow,
                      .key = m_scene.key,
                      .decision = {.action = action, .version = m_scene.shown.version, .note = "Looked."}};
}

void SimulatedPerson::sendIntent() {
    m_scene.ask(m_intent.value(), m_actor, [this](const DecisionResult& result) {
        const Action action = m_intent->decision.action;
        m_scene.note(name() + " decides", nameOf(action), nameOf(result.outcome));
        if (!m_firstOutcome && result.applied()) {
            onApplied(action);
        }
        if (m_firstOutcome
            && (result.outcome != m_firstOutcome
                || result.item.value_or(ItemView{}).item.version != m_scene.shown.version)) {
            m_scene.auditor.object("a decision that was sent twice acted twice, or changed its outcome");
        }
        m_firstOutcome = result.outcome;
        m_scene.shown = result.item ? result.item->item : Item{};
        if (m_scene.losesReply()) {
            m_scene.note(name(), "loses the reply");
        } else {
            m_intent.reset();
            onAnswer(action, result.applied());
        }
    });
}

SimulatedOperator::SimulatedOperator(Scene& scene, const QString& name, bool isCareless)
    : SimulatedPerson(scene, name, Role::Manager, isCareless), m_sawDone(scene.shown.state == State::Done) {
    // Only what was wrong at the look is the person's error. What happens later is for the ledger to notice.
    m_overlooked = scene.auditor.deedsAtLarge();
    const Action action = choose();
    const bool isWrong = ((action == Action::NotHappened || action == Action::Release) && !m_overlooked.empty())
                         || (action == Action::Happened && !scene.auditor.hasHappened());
    if (!isCareless && isWrong) {
        intend(scene.auditor.hasHappened() ? Action::Happened : Action::Note);
    } else {
        intend(action);
    }
}

Action SimulatedOperator::choose() const {
    using enum Action;
    Dice& dice = scene().dice;
    const Item& item = scene().shown;
    if (dice.oneIn(5)) {
        return dice.among({Release, Happened, NotHappened, Rerun, Dismiss, AcceptChange, IgnoreChange, Reopen, Repeat});
    }
    if (item.isHeld() && dice.oneIn(3)) {
        return Release;
    }
    if (item.changedAt && !dice.oneIn(3)) {
        return dice.among({AcceptChange, IgnoreChange});
    }
    if (item.state == State::Done || item.state == State::Dismissed) {
        return dice.among({Reopen, Repeat, Rerun});
    }
    return item.state == State::Failed ? Rerun : dice.among({NotHappened, NotHappened, NotHappened, Happened});
}

void SimulatedOperator::onApplied(Action action) {
    Auditor& auditor = scene().auditor;
    switch (action) {
    case Action::Happened:
    case Action::Dismiss:
        auditor.closed();
        break;
    case Action::NotHappened:
        auditor.saidNotHappened(m_overlooked);
        break;
    case Action::Release:
        auditor.holdTakenAway(m_overlooked);
        break;
    case Action::Reopen:
        auditor.reopened();
        break;
    case Action::AcceptChange:
    case Action::Repeat:
        auditor.revised(m_sawDone);
        break;
    default:
        break;
    }
}

void SimulatedOperator::onAnswer(Action action, bool isApplied) {
    if (action == Action::NotHappened && isApplied) {
        intend(Action::Rerun);
    } else {
        leave();
    }
}

void SimulatedClerk::step() {
    Auditor& auditor = scene().auditor;
    if (hasIntent()) {
        sendIntent();
    } else if (m_hasActed) {
        intend(Action::Handled);
    } else if (!m_deed && !isCareless()) {
        intend(Action::Hold);
    } else if (m_deed && auditor.deedsAtLarge() != std::vector{*m_deed}) {
        auditor.ended(*m_deed);
        intend(Action::Release);
    } else {
        m_deed = m_deed ? *m_deed : auditor.byHandUnasked();
        m_hasActed = true;
        scene().note(name(), "CAUSES THE EFFECT by hand");
        auditor.effect(*m_deed);
        auditor.ended(*m_deed);
    }
}

void SimulatedClerk::onApplied(Action action) {
    if (action == Action::Hold) {
        m_deed = scene().auditor.held();
    } else if (action == Action::Handled) {
        scene().auditor.handled(m_deed.value(), scene().shown.holder == name());
    }
}

void SimulatedClerk::onAnswer(Action action, bool isApplied) {
    const bool goesOn = (action == Action::Hold && isApplied) || (action == Action::Handled && !isApplied);
    if (!goesOn) {
        leave();
    }
}

} // namespace oncebook::test
