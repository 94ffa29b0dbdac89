#include "store/look_up_sweeps.h"

#include "store/item_table.h"

namespace oncebook {

namespace {

/// Of its row in `meta`, whose value is the last item that it has passed.
QString rowName(const LookUpSweep& sweep) {
    return QString("sweep:%1:%2").arg(nameOf(sweep.kind)).arg(static_cast<qint64>(sweep.flow));
}

} // namespace

std::vector<LookUpSweep> unfinishedSweeps(Connection& db) {
    std::vector<LookUpSweep> sweeps;
    for (Rows rows = db.query("SELECT name, value FROM meta WHERE name LIKE 'sweep:%' ORDER BY name"); rows.next();) {
        const auto name = rows.take<QString>();
        sweeps.push_back({.flow = FlowId{name.section(u':', 2).toLongLong()},
                          .kind = parseEnum<SweepKind>(name.section(u':', 1, 1)),
                          .after = rows.take<ItemId>()});
    }
    return sweeps;
}

void storeSweep(Connection& db, const LookUpSweep& sweep) {
    db.execute("INSERT INTO meta (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
               rowName(sweep), static_cast<qint64>(sweep.after));
}

std::vector<ItemId> advanceSweep(Connection& db, LookUpSweep sweep, int length) {
    std::vector<ItemId> items;
    for (Rows rows = db.query(Sql("SELECT id, flow_id = ? AND state IN ('processing', 'needs_review') FROM items i "
                                  "INDEXED BY items_unsettled WHERE ",
                                  sweep.flow)
                              + inUnsettledIndex + Sql(" AND id > ? ORDER BY id LIMIT ?", sweep.after, length));
         rows.next(); --length) {
        rows.read(sweep.after);
        if (rows.take<bool>()) {
            items.push_back(sweep.after);
        }
    }
    if (length > 0) {
        db.execute("DELETE FROM meta WHERE name = ?", rowName(sweep));
    } else {
        storeSweep(db, sweep);
    }
    return items;
}

} // namespace oncebook
