#include "console/look/marks.h"

#include "core/incident_wording.h"
#include "core/wording.h"

namespace oncebook::console {

namespace {
/// The states and the queues are all statuses, under the same names.
template <class E>
Status statusNamedLike(E value) {
    return parseEnum<Status>(nameOf(value));
}
} // namespace

Mark markOf(Status status) {
    switch (status) {
    case Status::Attention:
        return {Text::tr("Needs a person"), Icon::Attention, Tone::Warning};
    case Status::Stuck:
        return {queueText(Queue::Stuck), Icon::Stuck, Tone::Warning};
    case Status::NeedsReview:
        return {queueText(Queue::NeedsReview), Icon::NeedsReview, Tone::Warning};
    case Status::Failed:
        return {queueText(Queue::Failed), Icon::Failed, Tone::Danger};
    case Status::Changed:
        return {queueText(Queue::Changed), Icon::Changed, Tone::Info};
    case Status::Overdue:
        return {queueText(Queue::Overdue), Icon::Overdue, Tone::Info};
    case Status::Uncertain:
        return {Text::tr("Unknown"), Icon::NeedsReview, Tone::Warning};
    case Status::Received:
        return {stateText(State::Received), Icon::Waiting, Tone::Muted};
    case Status::Processing:
        return {Text::tr("Running or stuck"), Icon::Running, Tone::Info};
    case Status::Running:
        return {stateText(State::Processing), Icon::Running, Tone::Info};
    case Status::Held:
        return {Text::tr("On hold"), Icon::Held, Tone::Info};
    case Status::Open:
        return {Text::tr("Unfinished"), Icon::Waiting, Tone::Info};
    case Status::Done:
        return {stateText(State::Done), Icon::Done, Tone::Good};
    case Status::Dismissed:
        return {stateText(State::Dismissed), Icon::Dismissed, Tone::Muted};
    }
    return {};
}

Mark markOf(Queue queue) {
    return markOf(statusNamedLike(queue));
}

Mark markOf(Tally tally) {
    switch (tally) {
    case Tally::Waiting:
        return {Text::tr("Still to do"), Icon::Waiting, Tone::Muted};
    case Tally::UnderWay:
        return {Text::tr("Under way"), Icon::Running, Tone::Info};
    case Tally::Done:
        return markOf(Status::Done);
    case Tally::AlreadyDone:
        return {outcomeText(DecisionOutcome::Duplicate), Icon::ByHand, Tone::Good};
    case Tally::Locked:
        return {Text::tr("Locked"), Icon::Held, Tone::Info};
    case Tally::Stale:
        return {Text::tr("Changed since"), Icon::Changed, Tone::Info};
    case Tally::Paused:
        return {Text::tr("Paused"), Icon::Paused, Tone::Warning};
    case Tally::Failed:
        return markOf(Status::Failed);
    case Tally::Unknown:
        return markOf(Status::Uncertain);
    case Tally::LeftOut:
        return {Text::tr("Left out"), Icon::Dismissed, Tone::Muted};
    }
    return {};
}

Mark markOf(IncidentKind kind) {
    if (kind == IncidentKind::Blocked) {
        return {incidentKindText(kind), Icon::Done, Tone::Good};
    }
    return kind == IncidentKind::Escaped ? Mark{incidentKindText(kind), Icon::Warning, Tone::Danger}
                                         : Mark{incidentKindText(kind), Icon::NeedsReview, Tone::Warning};
}

Mark markOf(const Item& item, bool overdue, Instant now) {
    if (item.isHeld() && isOpen(item.state)) {
        return markOf(Status::Held);
    }
    if (item.isStuck(now)) {
        return markOf(Status::Stuck);
    }
    Mark mark = markOf(overdue ? Status::Overdue : statusNamedLike(item.state));
    if (!overdue) {
        mark.text = standingText(item, now);
    }
    if (item.settledAs == Settlement::ByHand) {
        mark.icon = Icon::ByHand;
    }
    return item.changedAt ? Mark{Text::tr("%1, changed").arg(mark.text), Icon::Changed, Tone::Info} : mark;
}

} // namespace oncebook::console
