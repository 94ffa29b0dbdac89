#include "store/counter_rows.h"

#include "store/table.h"

namespace oncebook {

namespace {
struct CounterShape {
    using Row = FlowCounters;
    static constexpr const char* name = "flow_counters";
    static constexpr size_t keyColumns = 1;
    static void form(auto& row, auto&& column) {
        column("flow_id", row.flow);
        column("failures", row.failures);
        column("lookups_since", row.lookUpsSince);
        column("lookups", row.lookUps);
        column("highest", row.highest);
        column("latest", row.latest);
        column("expected_since", row.expectedSince);
        column("swept_item", row.sweptItem);
        column("swept_at", row.sweptAt);
    }
};
using CounterTable = Table<CounterShape>;
} // namespace

void FlowCounters::countLookUp(Instant now) {
    if (abs(now - lookUpsSince) >= 1min) {
        lookUpsSince = now;
        lookUps = 0;
    }
    ++lookUps;
}

FlowCounters readCounters(Connection& db, FlowId flow) {
    return CounterTable::find(db, {"WHERE flow_id = ?", flow}).value_or(FlowCounters{.flow = flow});
}

void writeCounters(Connection& db, const FlowCounters& counters) {
    if (const std::optional<FlowCounters> stored = CounterTable::find(db, {"WHERE flow_id = ?", counters.flow})) {
        CounterTable::update(db, *stored, counters);
    } else {
        CounterTable::insert(db, counters);
    }
}

std::optional<Instant> missedDeadline(Connection& db, const Flow& flow, Instant now) {
    if (flow.policy.expectation.text.isEmpty()) {
        return std::nullopt;
    }
    const auto lastWork = db.value<std::optional<Instant>>(
        "SELECT created_at FROM items INDEXED BY items_flow WHERE flow_id = ? ORDER BY id DESC LIMIT 1", flow.id);
    return flow.policy.expectation.missed(flow.policy.timeZone, lastWork, readCounters(db, flow.id).expectedSince, now);
}

void countRejection(Connection& db, FlowId flow, Rejection reason, const QString& detail, Instant now) {
    db.execute("INSERT INTO rejections VALUES (?, ?, 1, ?, ?) ON CONFLICT (flow_id, reason) DO UPDATE SET count = "
               "rejections.count + 1, last_at = "
               "excluded.last_at, last_detail = excluded.last_detail",
               flow, reason, now, detail);
}

std::vector<Rejections> readRejections(Connection& db) {
    std::vector<Rejections> all;
    for (Rows rows = db.query("SELECT f.name, reason, count, last_at, last_detail FROM rejections JOIN flows f ON f.id "
                              "= flow_id ORDER BY 1, 2");
         rows.next();) {
        Rejections& each = all.emplace_back();
        rows.read(each.flow, each.reason, each.count, each.lastAt, each.lastDetail);
    }
    return all;
}

void clearRejections(Connection& db, FlowId flow) {
    db.execute("DELETE FROM rejections WHERE flow_id = ?", flow);
}

std::optional<Instant> noteFile(Connection& db, FlowId flow, const QString& hash, Instant now) {
    const auto first =
        db.value<std::optional<Instant>>("SELECT first_at FROM seen_files WHERE flow_id = ? AND hash = ?", flow, hash);
    if (!first) {
        db.execute("INSERT INTO seen_files VALUES (?, ?, ?)", flow, hash, now);
    }
    return first;
}

} // namespace oncebook
