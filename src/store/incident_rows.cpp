#include "store/incident_rows.h"

namespace oncebook {

void openIncident(Connection& db, ItemId item, const IncidentNotice& notice, Instant now) {
    const auto id =
        db.value<qint64>("SELECT id FROM incidents WHERE item_id = ? AND revision = ? AND (kind = 'blocked') = ?", item,
                         notice.revision, notice.kind == IncidentKind::Blocked);
    if (id == 0) {
        db.execute("INSERT INTO incidents (item_id, revision, kind, cause, sign, opened_at) VALUES (?, ?, ?, ?, ?, ?)",
                   item, notice.revision, notice.kind, notice.cause(), notice.sign, now);
    } else if (notice.kind == IncidentKind::Escaped) {
        db.execute("UPDATE incidents SET kind = 'escaped' WHERE id = ?", id);
    }
}

std::vector<Incident> readIncidents(Connection& db, std::optional<ItemId> item, std::optional<qint64> before,
                                    int most) {
    Sql sql("SELECT n.id, f.name, i.key, n.revision, n.kind, n.cause, n.sign, n.opened_at, i.duplicates, i.amount, "
            "i.currency"
            " FROM incidents n CROSS JOIN items i ON i.id = n.item_id CROSS JOIN flows f ON f.id = i.flow_id WHERE "
            "n.id < ?",
            before.value_or(std::numeric_limits<qint64>::max()));
    if (item) {
        sql += {" AND n.item_id = ?", item};
    }
    std::vector<Incident> incidents;
    for (Rows rows = db.query(sql + Sql(" ORDER BY n.id DESC LIMIT ?", most)); rows.next();) {
        Incident& each = incidents.emplace_back();
        rows.read(each.id, each.flow, each.key, each.revision, each.kind, each.cause, each.sign, each.openedAt,
                  each.duplicates, each.money.amount, each.money.currency);
    }
    return incidents;
}

CountsBy<IncidentKind> countIncidents(Connection& db) {
    CountsBy<IncidentKind> counts;
    for (Rows rows = db.query("SELECT kind, count(*) FROM incidents GROUP BY kind"); rows.next();) {
        rows.read(counts[rows.take<IncidentKind>()]);
    }
    return counts;
}

} // namespace oncebook
