#pragma once

#include "core/flow.h"
#include "store/connection.h"

/// A change to the look-ups of more items than one transaction should hold, and how far it has got.
namespace oncebook {

enum class SweepKind {
    Replan, ///< the flow's look-up has changed
    Ask,    ///< a person wants every uncertain item looked up
};
constexpr auto namesOf(SweepKind) {
    return names("replan", "ask");
}

struct LookUpSweep {
    FlowId flow{};
    SweepKind kind{};
    ItemId after{};
};

std::vector<LookUpSweep> unfinishedSweeps(Connection& db);
/// In place of any of its kind in its flow.
void storeSweep(Connection& db, const LookUpSweep& sweep);

/// Moves the sweep past the ledger's next so many open items, and removes it at their end. Returns those of them that
/// are in its flow, and are processing or need review.
std::vector<ItemId> advanceSweep(Connection& db, LookUpSweep sweep, int length);

} // namespace oncebook
