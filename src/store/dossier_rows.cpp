#include "store/dossier_rows.h"

#include "core/limits.h"
#include "core/look_up_rules.h"
#include "store/incident_rows.h"
#include "store/item_table.h"

namespace oncebook {

namespace {

/// An attempt or a payload, with its place in its item's list.
template <class Part>
struct Placed {
    ItemId item{};
    qint64 position = 0;
    Part part;
};

struct AttemptShape {
    using Row = Placed<Attempt>;
    static constexpr const char* name = "attempts";
    static constexpr size_t keyColumns = 2;
    static void form(auto& row, auto&& column) {
        column("item_id", row.item);
        column("position", row.position);
        column("revision", row.part.revision);
        column("secret", row.part.secret);
        column("request_id", row.part.requestId);
        column("run", row.part.run);
        column("effect_run", row.part.effectRun);
        column("started_at", row.part.startedAt);
        column("lease", row.part.lease);
        column("evidence", row.part.evidence);
        column("safe_repeat", row.part.safeRepeat);
        column("judged", row.part.judged);
        column("reports", row.part.reports);
    }
};

struct PayloadShape {
    using Row = Placed<Payload>;
    static constexpr const char* name = "payloads";
    static constexpr size_t keyColumns = 2;
    static void form(auto& row, auto&& column) {
        column("item_id", row.item);
        column("position", row.position);
        column("role", row.part.role);
        column("revision", row.part.revision);
        Money::form(row.part.money, column);
        column("body", row.part.body);
        column("status", row.part.envelope.status);
        column("headers", row.part.envelope.headers);
        column("bytes", row.part.envelope.bytes);
    }
};

struct EventArguments {
    Event event;
    static void form(auto& self, auto&& field) { Event::arguments(self.event, field); }
};

template <class Shape, class Part>
void loadList(Connection& db, ItemId item, std::vector<Part>& parts) {
    for (auto& row : Table<Shape>::select(db, {"WHERE item_id = ? ORDER BY position", item})) {
        parts.push_back(std::move(row.part));
    }
}

template <class Shape, class Part>
void saveList(Connection& db, ItemId item, const std::vector<Part>& before, const std::vector<Part>& after) {
    for (size_t i = 0; i < after.size(); ++i) {
        const auto position = static_cast<qint64>(i);
        if (i >= before.size()) {
            Table<Shape>::insert(db, {item, position, after[i]});
        } else if (before[i] != after[i]) {
            Table<Shape>::update(db, {item, position, before[i]}, {item, position, after[i]});
        }
    }
}

// Most claims are of new keys, which this answers from the index alone.
ItemId findItem(Transaction& transaction, FlowId flow, const Key& key) {
    constexpr std::string_view sql = "SELECT id FROM items WHERE key = ? AND flow_id = ?";
    const std::array values{toSql(key), toSql(flow)};
    Rows rows = transaction.addedKeys.contains(key.text()) ? transaction.db.run(sql, values)
                                                           : transaction.db.runOnOlderRows(sql, values);
    return rows.next() ? rows.take<ItemId>() : ItemId{};
}

void appendEvent(Connection& db, ItemId item, const Event& event) {
    db.insert("INSERT INTO events (item_id, kind, at, actor, state, sighting, arguments) VALUES (?, ?, ?, ?, ?, ?, ?)",
              std::array{toSql(item), toSql(event.kind), toSql(event.at), toSql(event.actor), toSql(event.state),
                         toSql(event.sighting), toSql(EventArguments{event})});
    if (const qint64 displaced = event.sighting.value_or(0) - limits::sightingSample;
        displaced > limits::sightingSample) {
        db.execute("DELETE FROM events WHERE item_id = ? AND sighting = ?", item, displaced);
    }
}

} // namespace

StoredDossier::StoredDossier(Transaction& transaction, FlowId flow, const Key& key) : m_transaction(transaction) {
    Prefetched& prefetched = transaction.prefetched;
    ItemId id{};
    if (const auto known = prefetched.ids.extract({flow, key.text()})) {
        id = known.mapped();
    } else if (!prefetched.unseenKeys.remove(key.text())) {
        id = findItem(transaction, flow, key);
    }
    if (id == ItemId{}) {
        m_dossier = Dossier::ofUnseen(flow, key, transaction.now);
    } else {
        load(id);
    }
}

StoredDossier::StoredDossier(Transaction& transaction, ItemId id) : m_transaction(transaction) {
    load(id);
}

void StoredDossier::load(ItemId id) {
    if (auto known = m_transaction.prefetched.dossiers.extract(id)) {
        m_dossier = std::move(known.mapped());
    } else {
        m_dossier.item = ItemTable::find(m_transaction.db, {"WHERE id = ?", id}).value_or(Item{});
        loadList<AttemptShape>(m_transaction.db, id, m_dossier.attempts);
        loadList<PayloadShape>(m_transaction.db, id, m_dossier.payloads);
    }
    m_saved = m_dossier;
}

void StoredDossier::save() {
    Connection& db = m_transaction.db;
    Item& item = m_dossier.item;
    if (!item.exists()) {
        return;
    }
    item.lookUpAt = nextLookUp(item, m_transaction.flows.withId(db, item.flowId).policy.lookUp);
    const bool isNew = !m_saved.item.exists();
    if (isNew) {
        item.id = ItemId{ItemTable::insert(db, item)};
        m_transaction.addedKeys.insert(item.key.text());
    } else {
        ItemTable::update(db, m_saved.item, item);
    }
    if (item != m_saved.item) {
        m_transaction.tallies.count(isNew ? nullptr : &m_saved.item, item, m_transaction.now);
    }
    saveList<AttemptShape>(db, item.id, m_saved.attempts, m_dossier.attempts);
    saveList<PayloadShape>(db, item.id, m_saved.payloads, m_dossier.payloads);
    for (const Event& event : std::exchange(m_dossier.newEvents, {})) {
        appendEvent(db, item.id, event);
    }
    for (const IncidentNotice& notice : std::exchange(m_dossier.newIncidents, {})) {
        openIncident(m_transaction, item, notice);
    }
    m_saved = m_dossier;
}

Sql keysQuery(const QStringList& keys) {
    // One statement for any number. No key has a line break.
    return {"SELECT id, flow_id, key FROM items WHERE key = ANY (string_to_array(?, chr(10)))", keys.join(u'\n')};
}

Prefetched prefetch(Connection& db, WantedItems wanted) {
    Prefetched found{.unseenKeys = {wanted.keys.begin(), wanted.keys.end()}};
    if (!wanted.keys.isEmpty()) {
        for (Rows rows = db.query(keysQuery(wanted.keys)); rows.next();) {
            std::pair<FlowId, QString> name;
            rows.read(wanted.ids.emplace_back(), name.first, name.second);
            found.ids[name] = wanted.ids.back();
            found.unseenKeys.remove(name.second);
        }
    }
    if (wanted.ids.size() < 2) {
        return found;
    }
    // Large payloads are left to be loaded one at a time.
    std::vector<ItemId> ids;
    for (Item& item :
         ItemTable::select(db, "WHERE id IN " + Sql::list(wanted.ids)
                                   + " AND (SELECT coalesce(sum(coalesce(length(body), 0) + coalesce(length(bytes), "
                                     "0)), 0) FROM payloads WHERE item_id = items.id) < 16384")) {
        ids.push_back(item.id);
        found.dossiers[ids.back()].item = std::move(item);
    }
    if (!ids.empty()) {
        const Sql inOrder = "WHERE item_id IN " + Sql::list(ids) + " ORDER BY item_id, position";
        for (auto& row : Table<AttemptShape>::select(db, inOrder)) {
            found.dossiers.at(row.item).attempts.push_back(std::move(row.part));
        }
        for (auto& row : Table<PayloadShape>::select(db, inOrder)) {
            found.dossiers.at(row.item).payloads.push_back(std::move(row.part));
        }
    }
    return found;
}

std::vector<Event> readHistory(Connection& db, ItemId item) {
    std::vector<Event> history;
    for (Rows rows = db.query(
             "SELECT arguments, kind, at, actor, state, sighting FROM events WHERE item_id = ? ORDER BY id", item);
         rows.next();) {
        Event& event = history.emplace_back(rows.take<EventArguments>().event);
        rows.read(event.kind, event.at, event.actor, event.state, event.sighting);
    }
    return history;
}

void eraseErrorsInHistory(Connection& db, ItemId item) {
    std::map<qint64, EventArguments> erased;
    for (Rows rows = db.query("SELECT id, arguments FROM events WHERE item_id = ?", item); rows.next();) {
        const auto id = rows.take<qint64>();
        if (auto arguments = rows.take<EventArguments>(); !std::exchange(arguments.event.error, {}).isEmpty()) {
            erased[id] = arguments;
        }
    }
    for (const auto& [id, arguments] : erased) {
        db.execute("UPDATE events SET arguments = ? WHERE id = ?", arguments, id);
    }
}

JsonText readCurrentPayload(Connection& db, ItemId item) {
    return db.value<JsonText>("SELECT body FROM payloads WHERE item_id = ? AND role = 'current'", item);
}

} // namespace oncebook
