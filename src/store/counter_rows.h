#pragma once

#include "core/records.h"
#include "store/connection.h"

/// What a flow counts besides its items. It is in the ledger so that it holds across processes and restarts.
namespace oncebook {

struct FlowCounters {
    FlowId flow{};
    int failures = 0; ///< sends in a row
    Instant lookUpsSince;
    int lookUps = 0;
    Amount highest;
    Amount latest;
    Instant expectedSince; ///< when the flow last said when it expects work

    ItemId sweptItem{}; ///< how far retention has got
    Instant sweptAt;

    /// Of this minute's allowance.
    [[nodiscard]] int lookUpsLeft(const LookUp& lookUp, Instant now) const {
        return std::max(0, lookUp.perMinute - (abs(now - lookUpsSince) < 1min ? lookUps : 0));
    }
    void countLookUp(Instant now);
};

FlowCounters readCounters(Connection& db, FlowId flow);
void writeCounters(Connection& db, const FlowCounters& counters);

/// The deadline that the flow's work has missed, if any. Only a new item counts as work.
std::optional<Instant> missedDeadline(Connection& db, const Flow& flow, Instant now);

void countRejection(Connection& db, FlowId flow, Rejection reason, const QString& detail, Instant now);
std::vector<Rejections> readRejections(Connection& db);
void clearRejections(Connection& db, FlowId flow);

/// Returns when the flow first saw this hash, unless that is now.
std::optional<Instant> noteFile(Connection& db, FlowId flow, const QString& hash, Instant now);

} // namespace oncebook
