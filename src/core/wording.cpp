#include "core/wording.h"

#include "core/filter_syntax.h"

namespace oncebook {

namespace {

QString alreadyDoneText(const Item& item) {
    const QString who = item.settledAs == Settlement::ByHand ? Text::tr("Already done: %1 handled it by hand.")
                                                             : Text::tr("Already done, by %1.");
    return who.arg(item.settledBy)
           + (item.externalId.isEmpty() ? QString() : u' ' + Text::tr("Reference: %1.").arg(item.externalId));
}

QString keyHolderText(const Item& item, Instant now) {
    if (item.isHeld()) {
        return Text::tr("%1 has taken this item and is on it.").arg(item.holder);
    }
    if (item.state == State::Done) {
        return alreadyDoneText(item);
    }
    if (item.isLive(now)) {
        return Text::tr("%1 has the key: an attempt is running.").arg(item.claimedBy);
    }
    if (item.isQueued()) {
        return Text::tr("%1 has already asked for it to be sent.").arg(item.sendBy);
    }
    if (item.handoffUntil) {
        return Text::tr("%1 has already handed it to the automation.").arg(item.updatedBy);
    }
    return {};
}

} // namespace

QString standingText(const Item& item, Instant now) {
    if (item.isHeld() && isOpen(item.state)) {
        return Text::tr("On hold");
    }
    if (item.state == State::Done && item.settledAs == Settlement::ByHand) {
        return Text::tr("Done by hand");
    }
    return item.isStuck(now) ? queueText(Queue::Stuck) : stateText(item.state);
}

QString stateText(State state) {
    switch (state) {
    case State::Received:
        return Text::tr("Not started");
    case State::Processing:
        return Text::tr("Running");
    case State::Failed:
        return Text::tr("Failed");
    case State::NeedsReview:
        return Text::tr("Needs review");
    case State::Done:
        return Text::tr("Done");
    case State::Dismissed:
        return Text::tr("Dismissed");
    }
    return {};
}

QString queueText(Queue queue) {
    switch (queue) {
    case Queue::Stuck:
        return Text::tr("Stuck");
    case Queue::NeedsReview:
        return stateText(State::NeedsReview);
    case Queue::Failed:
        return stateText(State::Failed);
    case Queue::Changed:
        return Text::tr("Changed");
    case Queue::Overdue:
        return Text::tr("Overdue");
    }
    return {};
}

QString actionText(Action action) {
    switch (action) {
    case Action::Hold:
        return Text::tr("I am on it");
    case Action::Release:
        return Text::tr("Release the hold");
    case Action::Handled:
        return Text::tr("Mark as handled");
    case Action::Happened:
        return Text::tr("It happened");
    case Action::NotHappened:
        return Text::tr("It did not happen");
    case Action::Rerun:
        return Text::tr("Re-run");
    case Action::Dismiss:
        return Text::tr("Dismiss");
    case Action::AcceptChange:
        return Text::tr("Accept the change");
    case Action::IgnoreChange:
        return Text::tr("Ignore the change");
    case Action::Note:
        return Text::tr("Add a note");
    case Action::Assign:
        return Text::tr("Assign");
    case Action::Reopen:
        return Text::tr("Reopen");
    case Action::Repeat:
        return Text::tr("Do it again");
    }
    return {};
}

QString outcomeText(DecisionOutcome outcome) {
    switch (outcome) {
    case DecisionOutcome::Applied:
        return Text::tr("Applied");
    case DecisionOutcome::Stale:
        return Text::tr("Changed in the meantime");
    case DecisionOutcome::Held:
        return Text::tr("Somebody is on it");
    case DecisionOutcome::Forbidden:
        return Text::tr("Not allowed for this role");
    case DecisionOutcome::IdReused:
        return Text::tr("The decision's id was used for another decision");
    case DecisionOutcome::UnknownKey:
        return Text::tr("The key has never been seen");
    case DecisionOutcome::Duplicate:
        return Text::tr("Already done");
    case DecisionOutcome::Dismissed:
        return Text::tr("Dismissed: it must not happen");
    case DecisionOutcome::InProgress:
        return Text::tr("An attempt is running");
    case DecisionOutcome::NeedsReview:
        return Text::tr("It may have happened, and needs a verdict first");
    case DecisionOutcome::Failed:
        return Text::tr("It is known not to have happened");
    case DecisionOutcome::NotStarted:
        return Text::tr("It has not been started");
    case DecisionOutcome::Changed:
        return Text::tr("A changed payload awaits a decision");
    case DecisionOutcome::Paused:
        return Text::tr("The flow is paused");
    case DecisionOutcome::AlreadyQueued:
        return Text::tr("Already waiting for its next attempt");
    case DecisionOutcome::NotHeld:
        return Text::tr("Nobody holds it");
    case DecisionOutcome::NoChange:
        return Text::tr("No changed payload is waiting");
    case DecisionOutcome::NotInBulk:
        return Text::tr("It would repeat the effect, which is decided one item at a time");
    case DecisionOutcome::NoPayload:
        return Text::tr("It has no payload, so the target would get an empty request");
    }
    return {};
}

QString refusalText(DecisionOutcome outcome, const Item& item, Instant now) {
    const QString holder = keyHolderText(item, now);
    switch (outcome) {
    case DecisionOutcome::Stale:
        return (Text::tr("%1 changed this item in the meantime.").arg(item.updatedBy) + u' '
                + (holder.isEmpty() ? Text::tr("Its state now: %1.").arg(standingText(item, now)) : holder));
    case DecisionOutcome::Held:
    case DecisionOutcome::Duplicate:
    case DecisionOutcome::InProgress:
    case DecisionOutcome::AlreadyQueued:
        return holder.isEmpty() ? outcomeText(outcome) + u'.' : holder;
    default:
        return outcomeText(outcome) + u'.';
    }
}

QString refusalText(ClaimOutcome outcome, const Item& item, Instant now) {
    switch (outcome) {
    case ClaimOutcome::Granted:
        break;
    case ClaimOutcome::Changed:
        return Text::tr("This key is known with another payload, and a person decides which one counts.");
    case ClaimOutcome::Paused:
        return refusalText(DecisionOutcome::Paused, item, now);
    case ClaimOutcome::Failed:
        return Text::tr("The last attempt failed, and this claim cannot start another.");
    case ClaimOutcome::InProgress:
        return refusalText(DecisionOutcome::InProgress, item, now);
    case ClaimOutcome::NeedsReview:
        return refusalText(item.isHeld() ? DecisionOutcome::Held : DecisionOutcome::NeedsReview, item, now);
    case ClaimOutcome::Duplicate:
        return item.state == State::Done ? alreadyDoneText(item)
                                         : Text::tr("This was already done, in an earlier revision.");
    case ClaimOutcome::Dismissed:
        return refusalText(DecisionOutcome::Dismissed, item, now);
    case ClaimOutcome::Limited:
        return Text::tr("The flow has reached a limit on grants, as in a loop. The work is kept for a person.");
    case ClaimOutcome::Echo:
        return Text::tr("The event carries this flow's marker, so the automation's own write set it off.");
    }
    return {};
}

QString destinationText(const Callee& target) {
    if (!target.url.isEmpty()) {
        return nameOf(target.method) + u' ' + target.url;
    }
    QStringList words;
    for (const QString& word : target.command) {
        words << (word.isEmpty() || word.contains(u' ') ? quotedForFilter(word) : word);
    }
    return words.join(u' ');
}

QString proofText(const Proof& proof) {
    const QString file = proof.file + " (" + proof.sha256.left(12) + u')';
    return proof.row ? Text::tr("File %1, row %2").arg(file, QString::number(*proof.row))
                     : Text::tr("File %1").arg(file);
}

QString lookUpText(LookUpAnswer answer) {
    switch (answer) {
    case LookUpAnswer::Found:
        return Text::tr("The other side has it");
    case LookUpAnswer::Pending:
        return Text::tr("The other side is still working on it");
    case LookUpAnswer::Absent:
        return Text::tr("The other side does not have it");
    case LookUpAnswer::NoAnswer:
        return Text::tr("The other side gave no usable answer");
    }
    return {};
}

QString rejectionText(Rejection reason) {
    switch (reason) {
    case Rejection::NoKey:
        return Text::tr("No usable key");
    case Rejection::Unverified:
        return Text::tr("Not verified");
    case Rejection::Unusable:
        return Text::tr("Unusable");
    }
    return {};
}

} // namespace oncebook
