#include "store/job_rows.h"

#include "store/item_table.h"

namespace oncebook {

namespace {

Sql fromUnresolved(FlowId flow) {
    return {" FROM items INDEXED BY items_waiting WHERE state <> 'done' AND state IN ('processing', 'needs_review') "
            "AND flow_id = ?",
            flow};
}

} // namespace

int roomToSend(Connection& db, const Flow& flow, Instant now) {
    return std::max(
        0, flow.policy.target.concurrency
               - db.value<int>(
                   "SELECT count(*) FROM items INDEXED BY items_sending WHERE flow_id = ? AND sending_until > ?",
                   flow.id, now));
}

std::vector<ItemId> itemsToSend(Connection& db, FlowId flow, Instant now, int most) {
    return db.values<ItemId>(
        "SELECT id FROM items INDEXED BY items_send WHERE flow_id = ? AND send_at <= ? ORDER BY send_at LIMIT ?", flow,
        now, most);
}

std::vector<ItemId> lapsedHandoffs(Connection& db, Instant now) {
    return db.values<ItemId>("SELECT id FROM items WHERE handoff_until <= ? LIMIT 1000", now);
}

std::vector<ItemId> itemsToLookUp(Connection& db, FlowId flow, Instant until, int most) {
    return db.values<ItemId>(
        "SELECT id FROM items INDEXED BY items_lookup WHERE flow_id = ? AND lookup_at <= ? ORDER BY lookup_at LIMIT ?",
        flow, until, most);
}

qint64 countAskedLookUps(Connection& db, FlowId flow) {
    return db.value<qint64>("SELECT count(*) FROM items INDEXED BY items_lookup WHERE flow_id = ? AND lookup_at = 0",
                            flow);
}

std::vector<ItemId> unresolvedItems(Connection& db, FlowId flow, int most) {
    return db.values<ItemId>("SELECT id" + fromUnresolved(flow) + Sql(" LIMIT ?", most));
}

qint64 countUnresolvedItems(Connection& db, FlowId flow, const std::function<bool(const Item&)>& counts) {
    qint64 count = 0;
    for (Rows rows = db.stream("SELECT " + ItemTable::columns() + fromUnresolved(flow)); rows.next();) {
        count += counts(ItemTable::read(rows)) ? 1 : 0;
    }
    return count;
}

} // namespace oncebook
