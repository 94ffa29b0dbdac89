#pragma once

#include "core/flow.h"
#include "store/connection.h"

/// Finds the stored jobs, which are columns of their items.
namespace oncebook {

/// How many more sends the flow allows at this moment, across all processes.
int roomToSend(Connection& db, const Flow& flow, Instant now);
/// Oldest first.
std::vector<ItemId> itemsToSend(Connection& db, FlowId flow, Instant now, int most);
std::vector<ItemId> lapsedHandoffs(Connection& db, Instant now);

/// Those due by `until`; with the start of time, only those that a person asked for.
std::vector<ItemId> itemsToLookUp(Connection& db, FlowId flow, Instant until, int most);
qint64 countAskedLookUps(Connection& db, FlowId flow);
/// Every item of the flow that is processing or needs review.
std::vector<ItemId> unresolvedItems(Connection& db, FlowId flow);

} // namespace oncebook
