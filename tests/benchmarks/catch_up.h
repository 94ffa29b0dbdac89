#pragma once

#include "ledger/ledger.h"
#include "ledger/requests/upkeep.h"

namespace oncebook::benchmark {

/// Leaves the workers no backlog to work off while something is being timed.
inline void catchUp(Ledger& ledger) {
    while (!ledger.call(IndexText{.mostEvents = 50'000}).caughtUp) {
    }
    while (!ledger.call(DetectDuplicates{.mostEvents = 50'000}).caughtUp) {
    }
}

} // namespace oncebook::benchmark
