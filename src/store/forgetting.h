#pragma once

#include "store/transaction.h"

namespace oncebook {

/// Deleting what a ledger has been told to keep no longer. Decisions are never deleted.

/// Removes every payload, result, reply and error of the items, and keeps the items.
void eraseContent(Transaction& transaction, const std::vector<Item>& items, const QString& actor, const QString& note);
/// Their keys will be new again.
void forgetItems(Transaction& transaction, const std::vector<Item>& items);

/// A condition on `items i`: closed, with nothing pending, running or under review about it.
Sql mayBeForgotten(Instant now);
/// The same, for one that has also been quiet since then.
Sql isPastKeeping(Instant now, Instant quietSince);
Sql hasContentPastKeeping(Instant now, Instant closedBy);

} // namespace oncebook
