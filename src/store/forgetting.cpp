#include "store/forgetting.h"

#include "core/limits.h"
#include "store/dossier_rows.h"
#include "store/text_index.h"

#include <ranges>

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

void eraseUnindexed(Transaction& transaction, ItemId id, const QString& actor, const QString& note) {
    Connection& db = transaction.db;
    const bool hadPayload = db.value<bool>("SELECT 1 FROM payloads WHERE item_id = ? AND role = 'current'", id);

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

std::vector<ItemId> idsOf(const std::vector<Item>& items) {
    return items | std::views::transform(&Item::id) | std::ranges::to<std::vector<ItemId>>();
}

} // namespace

void eraseContent(Transaction& transaction, const std::vector<Item>& items, const QString& actor, const QString& note) {
    const std::vector<ItemId> ids = transaction.db.values<ItemId>("SELECT id FROM items i WHERE id IN "
                                                                  + Sql::list(idsOf(items)) + " AND " + hasContent);
    removeFromIndex(transaction.db, ids);
    for (const ItemId id : ids) {
        eraseUnindexed(transaction, id, actor, note);
    }
}

void forgetItems(Transaction& transaction, const std::vector<Item>& items) {
    if (items.empty()) {
        return;
    }
    Connection& db = transaction.db;
    const std::vector<ItemId> ids = idsOf(items);
    removeFromIndex(db, ids);
    // The newest event stays, emptied, so that its number is not given out again behind the workers' backs.
    db.execute("UPDATE events SET item_id = 0, kind = 'erased', actor = NULL, sighting = NULL, arguments = '{}' WHERE "
               "id = (SELECT max(id) FROM events) AND item_id IN "
               + Sql::list(ids));
    for (const char* table : {"events", "attempts", "payloads", "bulk_items", "incident_items"}) {
        // The list also holds a zero, which here stands for no item.
        db.execute(Sql(std::string("DELETE FROM ") + table + " WHERE item_id <> 0 AND item_id IN ") + Sql::list(ids));
    }
    db.execute("DELETE FROM items WHERE id IN " + Sql::list(ids));
    for (const Item& item : items) {
        transaction.tallies.uncount(item, transaction.now);
    }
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
