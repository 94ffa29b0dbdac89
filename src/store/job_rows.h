#pragma once

#include "core/flow.h"
#include "core/item.h"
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
/// The flow's items that are processing or need review, in no particular order.
std::vector<ItemId> unresolvedItems(Connection& db, FlowId flow, int most);
qint64 countUnresolvedItems(Connection& db, FlowId flow, const std::function<bool(const Item&)>& counts);

} // namespace oncebook
