#pragma once

#include "store/transaction.h"

namespace oncebook {

struct QueueCounts {
    CountsBy<Queue> queues;
    qint64 attention = 0; ///< items in any queue, each counted once
    std::optional<Instant> oldestWait;
};

/// For every flow that has items. Reads indexes only, apart from the changed items.
std::map<FlowId, QueueCounts> countQueues(const Transaction& transaction, const std::vector<TallyRow>& flowTallies);

/// Stuck items by flow and batch, which the tallies cannot know since no write marks the lapse of a lease.
qint64 countStuckInBatch(const Transaction& transaction, const TallyRow& batch);

} // namespace oncebook
