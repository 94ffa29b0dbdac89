#pragma once

#include "core/item.h"

namespace oncebook {

enum class BulkId : qint64 {};

enum class BulkStatus { Preview, Running, Stopped, Finished };
constexpr auto namesOf(BulkStatus) {
    return names("preview", "running", "stopped", "finished");
}

/// Where one item of a bulk decision stands.
enum class Tally { Waiting, UnderWay, Done, AlreadyDone, Locked, Stale, Paused, Failed, Unknown, LeftOut };
constexpr auto namesOf(Tally) {
    return names("waiting", "under_way", "done", "already_done", "locked", "stale", "paused", "failed", "unknown",
                 "left_out");
}

/// Where a decision's outcome leaves `item` in the tally. An applied re-run is under way until its attempt ends.
inline Tally tallyOf(Action action, DecisionOutcome outcome, const Item& item, Instant now) {
    if (outcome == DecisionOutcome::Applied) {
        return action == Action::Rerun ? Tally::UnderWay : Tally::Done;
    }
    if (outcome == DecisionOutcome::Paused) {
        return Tally::Paused;
    }
    if (item.state == State::Done) {
        return Tally::AlreadyDone;
    }
    return item.isHeld() || item.isLive(now) || item.isQueued() || item.handoffUntil ? Tally::Locked : Tally::Stale;
}

} // namespace oncebook
