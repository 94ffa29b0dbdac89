#include "store/grant_windows.h"

namespace oncebook {

GrantWindow readGrantWindow(Connection& db, FlowId flow, const QString& record, Duration period, Instant now) {
    GrantWindow window{.record = record, .flow = flow, .endsAt = now + period};
    // One that ends later than a whole period from now is from before the limit or the clock was changed.
    if (Rows rows = db.query("SELECT ends_at, grants FROM grant_windows WHERE record = ? AND flow_id = ? AND ends_at > "
                             "? AND ends_at <= ?",
                             record, flow, now, now + period);
        rows.next()) {
        rows.read(window.endsAt, window.grants);
    }
    return window;
}

void countGrant(Connection& db, const GrantWindow& window, Instant now) {
    if (window.grants == 0) {
        // Each new one clears away a few that have ended, so the table never outgrows the busiest period.
        db.execute("DELETE FROM grant_windows WHERE (record, flow_id) IN (SELECT record, flow_id FROM grant_windows "
                   "WHERE ends_at <= ? LIMIT 2)",
                   now);
    }
    db.execute("INSERT INTO grant_windows VALUES (?, ?, ?, ?) ON CONFLICT (record, flow_id) DO UPDATE SET ends_at = "
               "excluded.ends_at, grants = excluded.grants",
               window.record, window.flow, window.endsAt, window.grants + 1);
}

std::vector<FlowId> flowsBusyWith(Connection& db, const QString& record, qint64 grants, Instant now) {
    return db.values<FlowId>("SELECT flow_id FROM grant_windows WHERE record = ? AND grants >= ? AND ends_at > ?",
                             record, grants, now);
}

} // namespace oncebook
