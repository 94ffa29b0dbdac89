#include "core/decision_rules.h"

#include "core/allowed_actions.h"
#include "core/effect_rules.h"
#include "core/limits.h"
#include "core/send_rules.h"

namespace oncebook {

namespace {

class DecisionMaker {
public:
    DecisionMaker(Dossier& dossier, const Decision& decision, const Occasion& occasion)
        : m_dossier(dossier), m_item(dossier.item), m_decision(decision), m_occasion(occasion) {}

    void carryOut() {
        switch (m_decision.action) {
        case Action::Note:
            return;
        case Action::Assign:
            m_item.assignee = m_decision.assignee;
            return;
        case Action::Hold:
            hold();
            break;
        case Action::Release:
            release();
            break;
        case Action::Handled:
            markHandled();
            break;
        case Action::Happened:
            confirmHappened();
            break;
        case Action::NotHappened:
            confirmNotHappened();
            break;
        case Action::Rerun:
            rerun();
            break;
        case Action::Dismiss:
            closeAttempts();
            m_dossier.moveTo(State::Dismissed, m_occasion.now);
            break;
        case Action::AcceptChange:
            endHold();
            m_item.changedAt.reset();
            m_dossier.startRevision(m_dossier.payload(PayloadRole::Pending), m_occasion.now);
            break;
        case Action::IgnoreChange:
            m_item.changedAt.reset();
            m_dossier.changeRole(PayloadRole::Pending, PayloadRole::Ignored);
            break;
        case Action::Reopen:
            reopen();
            break;
        case Action::Repeat:
            endHold();
            m_dossier.startRevision(nullptr, m_occasion.now);
            break;
        }
        m_item.touched = true;
        m_dossier.raiseVersion(m_occasion);
    }

private:
    void hold() {
        // A poked automation may be at work without having claimed yet, which a release must not forget.
        const State before = m_item.handoffUntil ? State::NeedsReview : m_item.state;
        m_item.holder = m_occasion.actor;
        m_dossier.moveTo(before, m_occasion.now);
    }

    void endHold() {
        m_item.holder.clear();
        m_item.stateUnderHold.reset();
    }

    void release() {
        const State beneath = m_dossier.stateBeneathHold();
        endHold();
        m_dossier.moveTo(beneath, m_occasion.now);
    }

    /// A person has had the last word on every attempt so far. One that is live keeps its lease, since it may still
    /// act.
    void closeAttempts() {
        endHold();
        for (Attempt& attempt : m_dossier.attempts) {
            attempt.judged = true;
        }
        if (!m_item.isLive(m_occasion.now)) {
            m_item.leaseUntil.reset();
        }
    }

    void markHandled() {
        // The holder took the item in order to look into it, so what was unresolved is theirs to have ruled out.
        if (m_item.holder == m_occasion.actor && !m_item.isLive(m_occasion.now)) {
            reweighEffects(m_dossier, Evidence::Possible, Evidence::None);
        }
        closeAttempts();
        recordWorkByHand(m_dossier, m_occasion.now);
        settle(m_dossier, Settlement::ByHand, m_decision.externalId, m_occasion);
        noticeDoubleEffect(m_dossier, m_item.revision, IncidentSign::HandledAsWell);
    }

    void confirmHappened() {
        closeAttempts();
        confirmEffect(m_dossier, m_occasion.now);
        settle(m_dossier, Settlement::Confirmed, m_decision.externalId, m_occasion);
        noticeDoubleEffect(m_dossier, m_item.revision, IncidentSign::SecondAttempt);
    }

    void confirmNotHappened() {
        closeAttempts();
        reweighEffects(m_dossier, Evidence::Possible, Evidence::None);
        m_item.retryable = false;
        m_item.doubted = false;
        m_dossier.moveTo(State::Failed, m_occasion.now);
    }

    void rerun() {
        closeAttempts();
        m_dossier.moveTo(State::Received, m_occasion.now);
        m_item.stateSince = m_occasion.now;
        if (m_occasion.flow.policy.target.exists()) {
            m_item.sendAt = m_occasion.now;
            m_item.sendBy = m_occasion.actor;
        }
    }

    void reopen() {
        closeAttempts();
        reweighEffects(m_dossier, Evidence::Certain, Evidence::Possible);
        m_dossier.forgetResult();
        m_dossier.moveTo(State::NeedsReview, m_occasion.now);
    }

    Dossier& m_dossier;
    Item& m_item;
    const Decision& m_decision;
    const Occasion& m_occasion;
};

DecisionOutcome outcomeOf(const Item& item, const Decision& decision, const Flow& flow, const Actor& actor,
                          Instant now) {
    const std::optional<DecisionOutcome> refusal = whyNot(decision.action, item, flow, actor, now);
    if (refusal != DecisionOutcome::Forbidden && refusal != DecisionOutcome::UnknownKey
        && decision.version != item.version) {
        return DecisionOutcome::Stale;
    }
    return refusal.value_or(DecisionOutcome::Applied);
}

} // namespace

DecisionOutcome applyDecision(Dossier& dossier, const Decision& decision, const Flow& flow, const Actor& actor,
                              Instant now) {
    const Occasion occasion{.flow = flow, .actor = actor.name, .now = now};
    lapseHandoff(dossier, occasion);
    const DecisionOutcome outcome = outcomeOf(dossier.item, decision, flow, actor, now);
    if (outcome == DecisionOutcome::Applied) {
        DecisionMaker(dossier, decision, occasion).carryOut();
    }
    if (outcome == DecisionOutcome::Applied && decision.isThereTwice) {
        dossier.newIncidents.push_back(
            {.kind = IncidentKind::Escaped, .sign = IncidentSign::TwiceThere, .revision = dossier.item.revision});
    }
    if (dossier.item.exists()) {
        dossier.record({.kind = EventKind::Decided,
                        .externalId = decision.externalId,
                        .action = decision.action,
                        .decisionOutcome = outcome,
                        .assignee = decision.assignee,
                        .note = decision.note,
                        .proof = decision.proof},
                       occasion);
    }
    return outcome;
}

QString checkedNote(const QString& note) {
    const QString trimmed = note.trimmed();
    if (trimmed.isEmpty()) {
        throw badRequest(Text::tr("A decision needs a note that says why."));
    }
    if (trimmed.size() > limits::noteLength) {
        throw badRequest(Text::tr("The note is longer than %1 characters.").arg(limits::noteLength));
    }
    return trimmed;
}

} // namespace oncebook
