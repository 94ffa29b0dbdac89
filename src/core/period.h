#pragma once

#include "core/flow.h"
#include "core/key.h"

namespace oncebook {

/// The key under which a claim is kept. In a flow with a period, `date` (a day, or `today`) becomes its last part.
Key keyForClaim(const Flow& flow, const Key& key, const QString& date, Instant now);

/// As above, but without a date `key` is taken to be a whole key, as the ledger shows it.
Key keyForLookUp(const Flow& flow, const Key& key, const QString& date, Instant now);

/// What an automation must claim to reach an item.
struct DatedKey {
    Key key;
    QDate date; ///< the first day of the item's period; invalid in a flow without one
};
DatedKey splitDate(const Flow& flow, const Key& wholeKey);

} // namespace oncebook
