#pragma once

#include "core/vocabulary.h"

namespace oncebook::cli {

/// Listed in docs/cli.md.
enum class Exit {
    Ok = 0,
    Error = 1,
    Usage = 2,
    Duplicate = 10,
    InProgress = 11,
    NeedsReview = 12,
    Failed = 13,
    Changed = 14,
    Paused = 15,
    Dismissed = 16,
    Refused = 17,
    NeverSeen = 18,
    NotPassed = 19,
    Limited = 20,
    Undelivered = 21,
};

inline Exit exitFor(ClaimOutcome outcome) {
    switch (outcome) {
    case ClaimOutcome::Granted:
        return Exit::Ok;
    case ClaimOutcome::Duplicate:
        return Exit::Duplicate;
    case ClaimOutcome::InProgress:
        return Exit::InProgress;
    case ClaimOutcome::NeedsReview:
        return Exit::NeedsReview;
    case ClaimOutcome::Failed:
        return Exit::Failed;
    case ClaimOutcome::Changed:
        return Exit::Changed;
    case ClaimOutcome::Paused:
        return Exit::Paused;
    case ClaimOutcome::Limited:
        return Exit::Limited;
    case ClaimOutcome::Echo:
    case ClaimOutcome::Dismissed:
        return Exit::Dismissed;
    }
    return Exit::Error;
}

/// For where an attempt has left its item.
inline Exit exitFor(State state) {
    if (state == State::NeedsReview) {
        return Exit::NeedsReview;
    }
    return state == State::Failed ? Exit::Failed : Exit::Ok;
}

} // namespace oncebook::cli
