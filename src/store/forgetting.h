#pragma once

#include "store/transaction.h"

namespace oncebook {

/// Deleting what a ledger has been told to keep no longer. Decisions are never deleted.

/// Removes every payload, result, reply and error of the item, and keeps the item.
void eraseContent(Transaction& transaction, ItemId id, const QString& actor, const QString& note);
/// The key will be new again.
void forgetItem(Transaction& transaction, const Item& item);

/// A condition on `items i`: closed, with nothing pending, running or under review about it.
Sql mayBeForgotten(Instant now);
/// The same, for one that has also been quiet since then.
Sql isPastKeeping(Instant now, Instant quietSince);
Sql hasContentPastKeeping(Instant now, Instant closedBy);

} // namespace oncebook
