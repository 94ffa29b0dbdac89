#pragma once

#include "core/enum_names.h"

/// The ledger's public words. The names are stored and sent over HTTP, so they never change.
namespace oncebook {

enum class FlowId : qint64 {};
enum class ItemId : qint64 {};

enum class State { Received, Processing, Failed, NeedsReview, Done, Dismissed };
constexpr auto namesOf(State) {
    return names("received", "processing", "failed", "needs_review", "done", "dismissed");
}
constexpr bool isOpen(State state) {
    return state != State::Done && state != State::Dismissed;
}

enum class Queue { Stuck, NeedsReview, Failed, Changed, Overdue };
constexpr auto namesOf(Queue) {
    return names("stuck", "needs_review", "failed", "changed", "overdue");
}

enum class ClaimOutcome {
    Granted,
    Changed,
    Paused,
    Failed,
    InProgress,
    NeedsReview,
    Duplicate,
    Dismissed,
    Limited,
    Echo
};
constexpr auto namesOf(ClaimOutcome) {
    return names("granted", "changed", "paused", "failed", "in_progress", "needs_review", "duplicate", "dismissed",
                 "limited", "echo");
}

enum class ReceiptOutcome { Received, Known, Changed };
constexpr auto namesOf(ReceiptOutcome) {
    return names("received", "known", "changed");
}

enum class ReportResult { Done, Accepted, NotDone, Unknown };
constexpr auto namesOf(ReportResult) {
    return names("done", "accepted", "not_done", "unknown");
}

enum class ReportOutcome { Applied, Repeated, Ignored };
constexpr auto namesOf(ReportOutcome) {
    return names("applied", "repeated", "ignored");
}

enum class HeartbeatOutcome { Renewed, Over };
constexpr auto namesOf(HeartbeatOutcome) {
    return names("renewed", "attempt_over");
}

enum class Action {
    Hold,
    Release,
    Handled,
    Happened,
    NotHappened,
    Rerun,
    Dismiss,
    AcceptChange,
    IgnoreChange,
    Note,
    Assign,
    Reopen,
    Repeat
};
constexpr auto namesOf(Action) {
    return names("hold", "release", "handled", "happened", "not_happened", "rerun", "dismiss", "accept_change",
                 "ignore_change", "note", "assign", "reopen", "repeat");
}

enum class DecisionOutcome {
    Applied,
    Stale,
    Held,
    Forbidden,
    IdReused,
    UnknownKey,
    Duplicate,
    Dismissed,
    InProgress,
    NeedsReview,
    Failed,
    NotStarted,
    Changed,
    Paused,
    AlreadyQueued,
    NotHeld,
    NoChange,
    NotInBulk,
    NoPayload,
};
constexpr auto namesOf(DecisionOutcome) {
    return names("applied", "stale", "held", "forbidden", "decision_id_reused", "unknown_key", "duplicate", "dismissed",
                 "in_progress", "needs_review", "failed", "not_started", "changed", "paused", "already_queued",
                 "not_held", "no_change", "not_in_bulk", "no_payload");
}

/// How an item came to be done.
enum class Settlement { Reported, Confirmed, ByHand, LookedUp, MarkedSeen, Imported };
constexpr auto namesOf(Settlement) {
    return names("reported", "confirmed", "by_hand", "looked_up", "marked_seen", "imported");
}

enum class LookUpAnswer { Found, Pending, Absent, NoAnswer };
constexpr auto namesOf(LookUpAnswer) {
    return names("found", "pending", "absent", "no_answer");
}

/// Why an event was turned away before it could become an item.
enum class Rejection { NoKey, Unverified, Unusable };
constexpr auto namesOf(Rejection) {
    return names("no_key", "unverified", "unusable");
}

enum class IncidentKind { Blocked, Suspected, Escaped };
constexpr auto namesOf(IncidentKind) {
    return names("blocked", "suspected", "escaped");
}

enum class IncidentCause { Overlap, Redelivery, Retry, Changed, ManualRerun, Loop, Spinning, UnstableKey, Unknown };
constexpr auto namesOf(IncidentCause) {
    return names("overlap", "redelivery", "retry", "changed", "manual_rerun", "loop", "spinning", "unstable_key",
                 "unknown");
}

/// What the ledger saw that opened an incident.
enum class IncidentSign {
    SecondRun,
    SecondAttempt,
    HandledAsWell,
    EarlierRevision,
    RerunRefused,
    ManyRefusals,
    TwiceThere,
    RolledUp,
    SamePayload,
    OverLimit,
    Reported
};
constexpr auto namesOf(IncidentSign) {
    return names("second_run", "second_attempt", "handled_as_well", "earlier_revision", "rerun_refused",
                 "many_refusals", "twice_there", "rolled_up", "same_payload", "over_limit", "reported");
}

} // namespace oncebook
