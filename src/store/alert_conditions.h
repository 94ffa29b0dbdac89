#pragma once

#include "core/alert.h"
#include "store/transaction.h"

namespace oncebook {

/// Something in a flow that needs a person now.
struct Condition {
    AlertFacts facts;
    qint64 fresh = 0; ///< how much of it is new since the alert last looked
    Instant freshSince;
    bool counted = false; ///< if nothing is new, only its existence is looked at
};

/// `known` is how far the flow's alert of this kind has looked.
std::optional<Condition> findCondition(const Transaction& transaction, const Flow& flow, AlertKind kind, Instant known,
                                       bool recount);

} // namespace oncebook
