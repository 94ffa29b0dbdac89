#pragma once

#include "core/filter.h"
#include "store/transaction.h"

namespace oncebook {

/// One term of a filter, over `items i`, and the ways in which indexes can help with it.
struct TermSql {
    Sql condition;
    /// Selects, through an index, the ids of every item that the term matches, and perhaps more. May be empty.
    Sql candidates;
    /// The candidates are the matches, each once.
    bool candidatesAreExact = false;
    /// An index that lists those items in the order in which they were first seen, and what it must be told.
    std::string orderedIndex;
    Sql indexCondition;
};

/// Without `seesContent`, free text leaves out payloads and errors, and terms about them are refused.
TermSql sqlForTerm(const Transaction& transaction, const FilterTerm& term, bool seesContent);

/// The queues and states as SQL. Tests hold these to what `Item` says of itself.
TermSql sqlForStatus(const Transaction& transaction, Status status);

} // namespace oncebook
