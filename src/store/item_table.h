#pragma once

#include "core/error_cause.h"
#include "core/item.h"
#include "store/table.h"

namespace oncebook {

struct ItemShape {
    using Row = Item;
    static constexpr const char* name = "items";
    static constexpr size_t keyColumns = 1;

    static void form(auto& item, auto&& column) {
        column("id", item.id);
        column("flow_id", item.flowId);
        column("key", item.key);
        column("state", item.state);
        column("version", item.version);
        column("revision", item.revision);
        column("attempts", item.attempts);
        column("duplicates", item.duplicates);
        column("created_at", item.createdAt);
        column("updated_at", item.updatedAt);
        column("updated_by", item.updatedBy);
        column("state_since", item.stateSince);
        column("source", item.source);
        column("run", item.run);
        column("batch", item.batch);
        Money::form(item.money, column);
        column("claimed_by", item.claimedBy);
        column("lease_until", item.leaseUntil);
        column("external_id", item.externalId);
        column("settled_as", item.settledAs);
        column("settled_by", item.settledBy);
        column("retryable", item.retryable);
        column("touched", item.touched);
        column("doubted", item.doubted);
        column("changed_at", item.changedAt);
        column("holder", item.holder);
        column("state_under_hold", item.stateUnderHold);
        column("assignee", item.assignee);
        column("send_at", item.sendAt);
        column("send_by", item.sendBy);
        column("handoff_until", item.handoffUntil);
        column("sending_until", item.sendingUntil);
        column("failed_pokes", item.failedPokes);
        column("accepted", item.accepted);
        column("lookups_left", item.lookUpsLeft);
        column("lookup_asked", item.lookUpAsked);
        column("looked_up_at", item.lookedUpAt);
        column("lookup", item.lookUpAnswer);
        column("absent_since", item.absentSince);
        column("lookup_at", item.lookUpAt);
        // These two are derived, and stored only to be searched.
        Instant waitingSince = item.waitingSince(); // NOLINT(misc-const-correctness): reading a row writes to it
        column("waiting_since", waitingSince);
        QString cause = item.error.isEmpty() ? QString() : errorCause(item.error); // NOLINT(misc-const-correctness)
        column("cause", cause);
        column("erased", item.erased);
        column("error", item.error);
    }
};
using ItemTable = Table<ItemShape>;

/// SQLite uses a partial index only if the query repeats the index's own condition.
constexpr const char* inUnsettledIndex = "((i.state <> 'done' AND i.state <> 'dismissed') OR i.changed_at IS NOT NULL)";

} // namespace oncebook
