#include "store/forgetting.h"

#include "core/limits.h"
#include "store/dossier_rows.h"
#include "store/text_index.h"

namespace oncebook {

namespace {

constexpr const char* hasContent =
    "(i.error IS NOT NULL OR EXISTS (SELECT 1 FROM payloads p WHERE p.item_id = i.id)"
    R"( OR EXISTS (SELECT 1 FROM events e WHERE e.item_id = i.id AND e.arguments LIKE '%"error":%')))";

Sql isSettled(Instant now) {
    return {"i.state IN ('done', 'dismissed') AND i.changed_at IS NULL AND i.holder IS NULL AND "
            "coalesce(i.lease_until, 0) <= ?",
            now};
}

} // namespace

void eraseContent(Transaction& transaction, ItemId id, const QString& actor, const QString& note) {
    Connection& db = transaction.db;
    const bool hadPayload = db.value<bool>("SELECT 1 FROM payloads WHERE item_id = ? AND role = 'current'", id);
    if (!db.value<bool>(Sql("SELECT 1 FROM items i WHERE id = ? AND ", id) + hasContent)) {
        return;
    }
    removeFromIndex(db, id);
    db.execute("DELETE FROM payloads WHERE item_id = ?", id);
    eraseErrorsInHistory(db, id);
    StoredDossier dossier(transaction, id);
    Item& item = dossier->item;
    item.erased = item.erased || hadPayload;
    item.error.clear();
    item.changedAt.reset();
    // It is no change in the work, so the item keeps its place among the recently changed.
    ++item.version;
    dossier->record({.kind = EventKind::Erased, .note = note},
                    {transaction.flows.withId(db, item.flowId), actor, transaction.now});
    dossier.save();
}

void forgetItem(Transaction& transaction, const Item& item) {
    Connection& db = transaction.db;
    removeFromIndex(db, item.id);
    // The newest event stays, emptied, so that its number is not given out again behind the workers' backs.
    db.execute("UPDATE events SET item_id = 0, kind = 'erased', actor = NULL, sighting = NULL, arguments = '{}' WHERE "
               "item_id = ? AND id = (SELECT max(id) FROM events)",
               item.id);
    for (const char* table : {"events", "attempts", "payloads", "bulk_items", "incident_items"}) {
        db.execute(Sql(std::string("DELETE FROM ") + table + " WHERE item_id = ?", item.id));
    }
    db.execute("DELETE FROM items WHERE id = ?", item.id);
    transaction.tallies.uncount(item, transaction.now);
}

Sql mayBeForgotten(Instant now) {
    return isSettled(now)
           + " AND NOT EXISTS (SELECT 1 FROM incident_items m JOIN incidents n ON n.id = m.incident_id WHERE m.item_id "
             "= i.id AND n.kind <> 'blocked' AND n.closed_at IS NULL)";
}

Sql isPastKeeping(Instant now, Instant quietSince) {
    return Sql("i.state_since < ? AND ", quietSince) + mayBeForgotten(now)
           + Sql(" AND NOT EXISTS (SELECT 1 FROM events e WHERE e.item_id = i.id AND e.at >= ? AND e.kind <> 'erased')",
                 quietSince);
}

Sql hasContentPastKeeping(Instant now, Instant closedBy) {
    return Sql("i.state_since < ? AND ", closedBy) + isSettled(now) + " AND " + hasContent;
}

} // namespace oncebook
