#include "store/bulk_rows.h"

#include "store/table.h"

namespace oncebook {

namespace {

constexpr Duration previewLifetime = 24h;

struct BulkShape : BulkRecord {
    using Row = BulkRecord;
    static constexpr const char* name = "bulks";
    static constexpr size_t keyColumns = 1;
};
using BulkTable = Table<BulkShape>;

/// A re-run's place in the tally follows its item, so that a crash between the send and the tally loses nothing.
Sql liveTally(Instant now) {
    return {"CASE WHEN b.tally <> 'under_way' THEN b.tally ELSE (SELECT CASE"
            " WHEN m.state = 'done' THEN 'done' WHEN m.state = 'failed' THEN 'failed' WHEN m.state = 'dismissed' THEN "
            "'stale'"
            " WHEN m.state = 'needs_review' OR (m.state = 'processing' AND m.waiting_since <= ?) THEN 'unknown'"
            " ELSE 'under_way' END FROM items m WHERE m.id = b.item_id) END",
            now};
}

} // namespace

BulkId insertBulk(Connection& db, const BulkRecord& bulk, const std::vector<BulkMember>& members) {
    for (const BulkId old : db.values<BulkId>("SELECT id FROM bulks WHERE status = 'preview' AND created_at < ?",
                                              bulk.createdAt - previewLifetime)) {
        db.execute("DELETE FROM bulk_items WHERE bulk_id = ?", old);
        db.execute("DELETE FROM bulks WHERE id = ?", old);
    }
    const BulkId id{BulkTable::insert(db, bulk)};
    for (const BulkMember& member : members) {
        db.execute("INSERT INTO bulk_items (bulk_id, item_id, version, tally, outcome) VALUES (?, ?, ?, ?, ?)", id,
                   member.item, member.version, member.leftOutFor ? Tally::LeftOut : Tally::Waiting, member.leftOutFor);
    }
    return id;
}

std::optional<BulkRecord> findBulk(Connection& db, BulkId id) {
    return BulkTable::find(db, {"WHERE id = ?", id});
}

void updateBulk(Connection& db, const BulkRecord& before, const BulkRecord& after) {
    BulkTable::update(db, before, after);
}

std::vector<BulkRecord> readBulks(Connection& db, const QString& onlyOf, int most) {
    return BulkTable::select(
        db, {"WHERE status <> 'preview' AND actor = coalesce(?, actor) ORDER BY id DESC LIMIT ?", onlyOf, most});
}

std::vector<BulkId> runningBulks(Connection& db) {
    return db.values<BulkId>("SELECT id FROM bulks WHERE status = 'running'");
}

std::vector<BulkMember> waitingMembers(Connection& db, BulkId id, int most) {
    std::vector<BulkMember> members;
    for (Rows rows = db.query("SELECT item_id, version FROM bulk_items INDEXED BY bulk_items_waiting WHERE bulk_id = ? "
                              "AND tally = 'waiting' ORDER BY item_id LIMIT ?",
                              id, most);
         rows.next();) {
        BulkMember& member = members.emplace_back();
        rows.read(member.item, member.version);
    }
    return members;
}

void settleMember(Connection& db, BulkId id, ItemId item, Tally tally, DecisionOutcome outcome) {
    db.execute("UPDATE bulk_items SET tally = ?, outcome = ? WHERE bulk_id = ? AND item_id = ?", tally, outcome, id,
               item);
}

void requeuePausedMembers(Connection& db, BulkId id) {
    db.execute("UPDATE bulk_items SET tally = 'waiting', outcome = NULL WHERE bulk_id = ? AND tally = 'paused'", id);
}

CountsBy<Tally> countMembers(Connection& db, BulkId id, Instant now) {
    CountsBy<Tally> counts;
    for (Rows rows = db.query("SELECT " + liveTally(now)
                              + Sql(", count(*) FROM bulk_items b WHERE b.bulk_id = ? GROUP BY 1", id));
         rows.next();) {
        rows.read(counts[rows.take<Tally>()]);
    }
    return counts;
}

Sql memberIds(const BulkPart& part, Instant now) {
    const Sql all("SELECT b.item_id FROM bulk_items b WHERE b.bulk_id = ?", part.bulk);
    return part.tally ? all + " AND " + liveTally(now) + Sql(" = ?", part.tally) : all;
}

} // namespace oncebook
