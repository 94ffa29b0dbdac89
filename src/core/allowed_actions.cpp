#include "core/allowed_actions.h"

namespace oncebook {

namespace {

using Refusal = std::optional<DecisionOutcome>;

/// The refusal that says where the item stands.
DecisionOutcome standingOf(const Item& item, Instant now) {
    if (isOpen(item.state) && item.isLive(now)) {
        return DecisionOutcome::InProgress;
    }
    switch (item.state) {
    case State::Received:
        return DecisionOutcome::NotStarted;
    case State::Failed:
        return DecisionOutcome::Failed;
    case State::Done:
        return DecisionOutcome::Duplicate;
    case State::Dismissed:
        return DecisionOutcome::Dismissed;
    case State::Processing:
    case State::NeedsReview:
        break;
    }
    return DecisionOutcome::NeedsReview;
}

Refusal unless(bool allowed, DecisionOutcome refusal) {
    return allowed ? Refusal() : refusal;
}

Permission permissionFor(Action action, const Item& item) {
    const bool forManagers = action == Action::Reopen || action == Action::Repeat
                             || (action == Action::AcceptChange && item.state == State::Done);
    return forManagers ? Permission::Manage : Permission::Operate;
}

bool isHeldAgainst(Action action, const Item& item, const Actor& actor) {
    if (!item.isHeld() || action == Action::Note || action == Action::Handled) {
        return false;
    }
    if (action == Action::Release && actor.may(Permission::Manage)) {
        return false;
    }
    return item.holder != actor.name || action == Action::Hold;
}

Refusal whyNotRerun(const Item& item, const Flow& flow, Instant now) {
    if (item.state != State::Failed && item.state != State::Received) {
        return standingOf(item, now);
    }
    if (item.changedAt) {
        return DecisionOutcome::Changed;
    }
    if (flow.paused) {
        return DecisionOutcome::Paused;
    }
    if (item.erased && flow.policy.target.exists()) {
        return DecisionOutcome::NoPayload;
    }
    const bool waitingAlready =
        item.state == State::Received && (!flow.policy.target.exists() || item.isQueued() || item.handoffUntil);
    return unless(!waitingAlready, DecisionOutcome::AlreadyQueued);
}

Refusal whyNotInThisState(Action action, const Item& item, const Flow& flow, Instant now) {
    const DecisionOutcome standing = standingOf(item, now);
    switch (action) {
    case Action::Hold:
    case Action::Dismiss:
        return unless(isOpen(item.state) && !item.isLive(now), standing);
    case Action::Release:
        return unless(item.isHeld(), DecisionOutcome::NotHeld);
    case Action::Happened:
        return unless(item.isUncertain(now) || item.state == State::Failed, standing);
    case Action::NotHappened:
        return unless(item.isUncertain(now) && !item.isLive(now), standing);
    case Action::Rerun:
        return whyNotRerun(item, flow, now);
    case Action::AcceptChange:
        if (!item.changedAt) {
            return DecisionOutcome::NoChange;
        }
        return unless(item.state == State::Received || item.state == State::Failed || item.state == State::Done,
                      standing);
    case Action::IgnoreChange:
        return unless(item.changedAt.has_value(), DecisionOutcome::NoChange);
    case Action::Reopen:
        return unless(!isOpen(item.state), standing);
    case Action::Repeat:
        return unless(item.state == State::Done, standing);
    case Action::Handled:
    case Action::Note:
    case Action::Assign:
        break;
    }
    return std::nullopt;
}

} // namespace

std::optional<DecisionOutcome> whyNot(Action action, const Item& item, const Flow& flow, const Actor& actor,
                                      Instant now) {
    if (!actor.may(permissionFor(action, item))) {
        return DecisionOutcome::Forbidden;
    }
    if (!item.exists()) {
        return unless(action == Action::Hold || action == Action::Handled, DecisionOutcome::UnknownKey);
    }
    if (isHeldAgainst(action, item, actor)) {
        return DecisionOutcome::Held;
    }
    return whyNotInThisState(action, item, flow, now);
}

std::optional<DecisionOutcome> whyNotRerunAfterVerdict(const Item& item, const Flow& flow, const Actor& actor,
                                                       Instant now) {
    if (const Refusal refusal = whyNot(Action::NotHappened, item, flow, actor, now)) {
        return refusal;
    }
    Item judged = item;
    judged.state = State::Failed;
    return whyNotRerun(judged, flow, now);
}

std::optional<DecisionOutcome> whyNotInBulk(Action action, const Item& item, const Flow& flow, const Actor& actor,
                                            Instant now) {
    if (const Refusal refusal = whyNot(action, item, flow, actor, now)) {
        return refusal;
    }
    // One click would otherwise open an incident for every finished or running item that the filter caught.
    if (action == Action::Handled && (item.state == State::Done || item.isLive(now))) {
        return standingOf(item, now);
    }
    if (action == Action::Handled && item.isHeld() && item.holder != actor.name) {
        return DecisionOutcome::Held;
    }
    const bool repeatsEffect =
        action == Action::Repeat || (action == Action::AcceptChange && item.state == State::Done);
    return unless(!repeatsEffect, DecisionOutcome::NotInBulk);
}

bool needsPayloadInBulk(const Target& target) {
    return target.mode == TargetMode::Direct && !target.url.isEmpty() && !target.url.contains("{key}");
}

} // namespace oncebook
