#pragma once

#include "store/transaction.h"

namespace oncebook {

/// Reads what a group of jobs will need in a few queries, on a store where each query is a round trip.
class ReadAhead {
public:
    explicit ReadAhead(std::vector<const Job*> jobs) : m_jobs(std::move(jobs)) {}

    /// Begins the transaction.
    void begin(Transaction& transaction);
    /// Before each job, in their order.
    void prepareFor(size_t job, Transaction& transaction);

private:
    WantedItems wantedFrom(size_t first);

    std::vector<const Job*> m_jobs;
    size_t m_covered = 0; ///< the jobs before this one have what they listed
};

} // namespace oncebook
