#pragma once

#include "ledger/context.h"
#include "ledger/requests/claims.h"

namespace oncebook {

/// Handles the entries of a batch in order. A failure names its entry, and undoes the whole batch.
template <class Entry, class Handler>
auto eachOf(const char* field, const std::vector<Entry>& entries, const Handler& handler) {
    checkBatchSize(entries.size());
    Results<std::invoke_result_t<Handler, const Entry&>> all;
    all.results.reserve(entries.size());
    for (const Entry& entry : entries) {
        try {
            all.results.push_back(handler(entry));
        } catch (const Failure& failure) {
            throw failure.at(QString("[%1]").arg(all.results.size())).at(field);
        }
    }
    return all;
}

} // namespace oncebook
