#pragma once

#include "core/filter.h"
#include "core/records.h"
#include "store/connection.h"

namespace oncebook {

/// An item as the preview saw it.
struct BulkMember {
    ItemId item{};
    qint64 version = 0;
    std::optional<DecisionOutcome> leftOutFor;
};

/// Also clears away previews that nobody started.
BulkId insertBulk(Connection& db, const BulkRecord& bulk, const std::vector<BulkMember>& members);
std::optional<BulkRecord> findBulk(Connection& db, BulkId id);
void updateBulk(Connection& db, const BulkRecord& before, const BulkRecord& after);
/// Those that were started, newest first.
std::vector<BulkRecord> readBulks(Connection& db, const QString& onlyOf, int most);
std::vector<BulkId> runningBulks(Connection& db);

std::vector<BulkMember> waitingMembers(Connection& db, BulkId id, int most);
void settleMember(Connection& db, BulkId id, ItemId item, Tally tally, DecisionOutcome outcome);
/// Gives those whose flow was paused at their turn another one.
void requeuePausedMembers(Connection& db, BulkId id);
CountsBy<Tally> countMembers(Connection& db, BulkId id, Instant now);

/// Selects the ids of a bulk decision's items, or of one part of its tally.
Sql memberIds(const BulkPart& part, Instant now);

} // namespace oncebook
