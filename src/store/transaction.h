#pragma once

#include "core/dossier.h"
#include "core/wanted_items.h"
#include "store/connection.h"
#include "store/flow_rows.h"
#include "store/tallies.h"

#include <QSet>

namespace oncebook {

/// Read ahead for a group of requests. Each entry is taken out by the first that loads it, and so is never stale.
struct Prefetched {
    QSet<QString> unseenKeys; ///< that no flow has
    std::map<std::pair<FlowId, QString>, ItemId> ids;
    std::map<ItemId, Dossier> dossiers;
};

/// All that a request's handler sees of the world. For a write, no other process is writing meanwhile.
struct Transaction {
    Connection& db;
    Flows& flows;
    Instant now;
    TallyChanges tallies;
    /// Looked up once for all the requests that share the transaction.
    std::map<QString, TokenRecord> tokensBySecret;
    Prefetched prefetched;
    QSet<QString> addedKeys; ///< in any flow
};

/// A request on its way through the store.
class Job {
public:
    Job() = default;
    virtual ~Job() = default;
    Q_DISABLE_COPY_MOVE(Job)

    /// One that lists any must change items only through a StoredDossier.
    virtual void listWanted(WantedItems& /*wanted*/) const {}
    /// Of the token that it will look up, if any.
    [[nodiscard]] virtual QString tokenSecret() const { return {}; }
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
