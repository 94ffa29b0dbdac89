#include "store/consistency.h"

#include "store/tallies.h"

namespace oncebook {

namespace {

struct Invariant {
    std::string violations; ///< counts the rows that break it
    QString complaint;
};

std::string tallyMismatches(const std::string& scope, const std::string& owner, const std::string& batch) {
    std::string names;
    std::string counts;
    for (const QString& state : allNames<State>()) {
        names += ", " + state.toStdString();
        counts += ", count(*) FILTER (WHERE state = '" + state.toStdString() + "')";
    }
    return "WITH counted AS MATERIALIZED (SELECT " + owner + ", " + batch + counts + " FROM items NOT INDEXED WHERE "
           + batch
           + " IS NOT NULL GROUP BY 1, 2),"
             " kept AS (SELECT owner, batch"
           + names + " FROM tallies WHERE scope = '" + scope
           + "')"
             " SELECT (SELECT count(*) FROM (SELECT * FROM counted EXCEPT SELECT * FROM kept) AS a)"
             " + (SELECT count(*) FROM (SELECT * FROM kept EXCEPT SELECT * FROM counted) AS b)";
}

std::vector<Invariant> invariants() {
    const std::string items = "SELECT count(*) FROM items i WHERE ";
    const QString counters = Text::tr("Counters that disagree with the items: %1");
    const QString orphans = Text::tr("Records whose item is missing: %1");
    return {
        {items + "flow_id NOT IN (SELECT id FROM flows)", Text::tr("Items whose flow is missing: %1")},
        {items + "NOT EXISTS (SELECT 1 FROM events WHERE item_id = i.id)", Text::tr("Items without history: %1")},
        {items + "attempts <> (SELECT count(secret) FROM attempts WHERE item_id = i.id)",
         Text::tr("Items whose attempts are not all on record: %1")},
        {items + "state = 'processing' AND lease_until IS NULL", Text::tr("Running items without a lease: %1")},
        {items
             + "state = 'done' AND NOT EXISTS (SELECT 1 FROM attempts a WHERE a.item_id = i.id AND a.revision = "
               "i.revision"
               " AND (a.evidence = 'certain' OR a.reports LIKE '%\"second_effect\":\"certain\"%'))",
         Text::tr("Done items with no record of an effect: %1")},
        {items
             + "state IN ('received', 'failed') AND EXISTS (SELECT 1 FROM attempts a WHERE a.item_id = i.id AND "
               "a.revision = i.revision AND a.evidence <> 'none')",
         Text::tr("Items that could be granted again although they may have happened: %1")},
        {items
             + "changed_at IS NOT NULL AND NOT EXISTS (SELECT 1 FROM payloads WHERE item_id = i.id AND role = "
               "'pending')",
         Text::tr("Changed items whose new payload is missing: %1")},
        {"SELECT count(*) FROM events e WHERE item_id <> 0 AND NOT EXISTS (SELECT 1 FROM items WHERE id = e.item_id)",
         orphans},
        {"SELECT count(*) FROM attempts a WHERE NOT EXISTS (SELECT 1 FROM items WHERE id = a.item_id)", orphans},
        {"SELECT coalesce(max(id), 0) - count(*) FROM decisions", Text::tr("Decisions missing from the log: %1")},
        {tallyMismatches("flow", "flow_id", "''"), counters},
        {tallyMismatches("batch", "flow_id", "batch"), counters},
        {tallyMismatches("time", "created_at / " + std::to_string(timeSlot.count()), "''"), counters},
    };
}

} // namespace

QStringList findFaults(Connection& db) {
    QStringList faults = db.checkIntegrity();
    for (const Invariant& invariant : invariants()) {
        if (const auto count = db.value<qint64>(Sql(invariant.violations)); count != 0) {
            faults << invariant.complaint.arg(count);
        }
    }
    return faults;
}

} // namespace oncebook
