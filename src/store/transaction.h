#pragma once

#include "store/connection.h"
#include "store/flow_rows.h"
#include "store/tallies.h"

#include <QSet>

namespace oncebook {

/// All that a request's handler sees of the world. For a write, no other process is writing meanwhile.
struct Transaction {
    Connection& db;
    Flows& flows;
    Instant now;
    TallyChanges tallies;
    /// Looked up once for all the requests that share the transaction.
    std::map<QString, TokenRecord> tokensBySecret;
    /// Keys that no flow has, and that no request of this transaction has loaded yet.
    QSet<QString> unseenKeys;
};

/// A request on its way through the store.
class Job {
public:
    Job() = default;
    virtual ~Job() = default;
    Q_DISABLE_COPY_MOVE(Job)

    /// The keys that it is about to claim, so that one query can look for those of a whole group.
    virtual void listKeys(QStringList& /*keys*/) const {}
    /// May be run again if another request in its transaction fails, so it must act on nothing but the transaction.
    virtual void run(Transaction& transaction) = 0;
    /// Called once. For a write that has not failed, its changes are on the disk by then.
    virtual void finish(const std::optional<Failure>& failure) = 0;
    /// A read ends early once this is set.
    virtual std::atomic<bool>& cancelled() = 0;
};

/// Runs `work`, and returns what went wrong, if anything.
template <class Work>
std::optional<Failure> failureOf(Work&& work) {
    try {
        std::forward<Work>(work)();
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure;
    } catch (const std::exception& error) {
        return Failure(Problem::Storage, error.what());
    }
}

} // namespace oncebook
