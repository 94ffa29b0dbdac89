#include "store/detection.h"

#include "core/unstable_keys.h"
#include "store/dossier_rows.h"
#include "store/item_table.h"
#include "store/meta_rows.h"

#include <set>

namespace oncebook {

namespace {

/// Keeps a chunk's hold on the lock short, and its payloads out of memory.
constexpr qsizetype mostRefusedItems = 300;
constexpr qint64 refusalsInALoop = 5;

Item itemNumbered(Connection& db, ItemId id) {
    return ItemTable::find(db, {"WHERE id = ?", id}).value_or(Item{});
}

QStringList flowsRefusingToo(const Transaction& transaction, const Item& item, Instant since) {
    QStringList names;
    for (const FlowId flow : transaction.db.values<FlowId>(
             "SELECT i.flow_id FROM items i WHERE i.key = ? AND i.id <> ? AND i.duplicates >= ? AND EXISTS (SELECT 1 "
             "FROM events e WHERE e.item_id = i.id AND e.sighting = i.duplicates AND e.at >= ?)",
             item.key, item.id, refusalsInALoop, since)) {
        names << transaction.flows.withId(transaction.db, flow).name;
    }
    return names;
}

void examineHistory(const Transaction& transaction, ItemId id, DetectionChunk& chunk) {
    const Item item = itemNumbered(transaction.db, id);
    const std::vector<Event> history = readHistory(transaction.db, id);
    if (const std::optional<Blocked> blocked =
            diagnoseRefusals(history, [&](Instant since) { return flowsRefusingToo(transaction, item, since); })) {
        chunk.refused.push_back({item, *blocked});
    }
    for (const Incident& incident : incidentsOfItem(transaction, id)) {
        if (incident.kind != IncidentKind::Blocked && incident.diagnosis.clue == Clue::NoPattern) {
            chunk.explained[incident.id] = diagnoseEffects(incident.sign, history);
        }
    }
}

ItemId earlierTwin(Connection& db, const DetectionChunk& chunk, qint64 day, qint64 digest) {
    for (const qint64 each : {day, day - 1}) {
        const auto unsaved = chunk.fingerprints.find({each, digest});
        const ItemId found =
            unsaved != chunk.fingerprints.end()
                ? unsaved->second
                : db.value<ItemId>("SELECT item_id FROM fingerprints WHERE day = ? AND digest = ?", each, digest);
        if (found != ItemId{}) {
            return found;
        }
    }
    return {};
}

void examinePayload(const Transaction& transaction, ItemId id, DetectionChunk& chunk) {
    Connection& db = transaction.db;
    Rows rows = db.query("SELECT i.flow_id, i.created_at, p.body FROM payloads p JOIN items i ON i.id = p.item_id "
                         "WHERE p.item_id = ? AND p.role = 'current'",
                         id);
    if (!rows.next()) {
        return;
    }
    const Flow& flow = transaction.flows.withId(db, rows.take<FlowId>());
    const qint64 day = rows.take<Instant>().time_since_epoch() / twinWindow;
    const auto payload = rows.take<JsonText>();
    const std::optional<qint64> digest = fingerprintOf(flow, payload);
    const ItemId twin = digest ? earlierTwin(db, chunk, day, *digest) : id;
    if (!digest || twin == id) {
        return;
    }
    if (twin != ItemId{} && fingerprintOf(flow, readCurrentPayload(db, twin)) == digest) {
        const Item first = itemNumbered(db, std::min(twin, id));
        const Item second = itemNumbered(db, std::max(twin, id));
        if (const std::optional<IncidentKind> kind = judgeTwins(flow, first, second, payload)) {
            chunk.twins.push_back({first, second, *kind});
            return;
        }
    }
    chunk.fingerprints[{day, *digest}] = id;
}

/// A pair that was suspected when it was granted may both be done by now.
void reexamineTwins(const Transaction& transaction, ItemId id, DetectionChunk& chunk) {
    for (const Incident& incident : incidentsOfItem(transaction, id)) {
        if (incident.sign != IncidentSign::SamePayload) {
            continue;
        }
        const std::vector<IncidentMember> members = readMembers(transaction.db, incident.id, 100);
        const Item first = itemNumbered(transaction.db, members.back().item);
        const Item second = itemNumbered(transaction.db, first.id == id ? members.front().item : id);
        const JsonText payload = readCurrentPayload(transaction.db, id);
        if (!payload.isEmpty() && first.id != second.id
            && judgeTwins(transaction.flows.withId(transaction.db, incident.flowId), first, second, payload)
                   > incident.kind) {
            chunk.twins.push_back({first, second, IncidentKind::Escaped});
        }
    }
}

void recordRefusals(const Transaction& transaction, const Item& item, const Blocked& blocked) {
    const QString ownTopic = "refusals " + item.key.text();
    QString topic = blocked.standsAlone() ? ownTopic : "roll-up " + nameOf(blocked.diagnosis.cause());
    for (const Incident& known : incidentsOfItem(transaction, item.id)) {
        topic = known.topic == ownTopic ? ownTopic : topic;
    }
    for (const Incident& known : incidentsOfItem(transaction, item.id)) {
        if (known.isRollUp() && known.topic != topic) {
            StoredIncident(transaction, known).exclude(item.id);
        }
    }
    StoredIncident incident(transaction, item.flowId, topic);
    const IncidentSign ownSign =
        blocked.diagnosis.clue == Clue::RerunRefused ? IncidentSign::RerunRefused : IncidentSign::ManyRefusals;
    incident->sign = topic == ownTopic ? ownSign : IncidentSign::RolledUp;
    incident->key = item.key;
    incident->revision = item.revision;
    incident->take(blocked.diagnosis);
    incident.occur(IncidentKind::Blocked, blocked.firstAt);
    incident.occur(IncidentKind::Blocked, blocked.lastAt);
    incident.include({.item = item.id, .firstAt = blocked.firstAt, .refusals = blocked.refusals, .money = item.money});
}

void recordTwins(const Transaction& transaction, const DetectionChunk::Twins& twins) {
    const auto& [first, second, kind] = twins;
    StoredIncident incident(transaction, first.flowId, "payload " + first.key.text());
    incident->sign = IncidentSign::SamePayload;
    incident->key = second.key;
    incident->take(
        {Clue::OtherKey, 0, abs(second.createdAt - first.createdAt).count(), first.key.text(), second.key.text()});
    incident.occur(kind, second.createdAt);
    // The first was meant to happen, so its amount is no loss.
    incident.include({.item = first.id, .firstAt = second.createdAt});
    incident.include({.item = second.id, .firstAt = second.createdAt, .money = second.money});
    incident->effects = static_cast<int>(incident->items);
    incident.save();
}

} // namespace

DetectionChunk readDetectionChunk(const Transaction& transaction, int mostEvents) {
    Connection& db = transaction.db;
    DetectionChunk chunk{.afterEvent = readMeta(db, Meta::DiagnosedEvent)};
    chunk.lastEvent = chunk.afterEvent;
    std::set<ItemId> refused;
    std::set<ItemId> granted;
    std::set<ItemId> inIncidents;
    int events = 0;
    for (Rows rows = db.stream({"SELECT e.id, e.item_id, e.kind, CASE WHEN e.kind = 'granted' THEN EXISTS (SELECT 1 "
                                "FROM payloads p WHERE p.item_id = e.item_id)"
                                " ELSE EXISTS (SELECT 1 FROM incident_items m WHERE m.item_id = e.item_id) END,"
                                " e.kind = 'decided' AND e.state = 'done' AND e.arguments LIKE "
                                "'%\"action\":\"rerun\"%' FROM events e WHERE e.id > ? ORDER BY e.id LIMIT ?",
                                chunk.afterEvent, mostEvents});
         std::ssize(refused) < mostRefusedItems && rows.next(); ++events) {
        rows.read(chunk.lastEvent);
        const auto item = rows.take<ItemId>();
        const auto kind = rows.take<EventKind>();
        if (rows.take<bool>()) {
            (kind == EventKind::Granted ? granted : inIncidents).insert(item);
        }
        if (rows.take<bool>() || kind == EventKind::Refused) {
            refused.insert(item);
        }
    }
    chunk.isLast = events < mostEvents && std::ssize(refused) < mostRefusedItems;
    for (const ItemId item : granted) {
        examinePayload(transaction, item, chunk);
    }
    for (const ItemId item : inIncidents) {
        reexamineTwins(transaction, item, chunk);
    }
    refused.merge(inIncidents);
    for (const ItemId item : refused) {
        examineHistory(transaction, item, chunk);
    }
    return chunk;
}

void writeDetectionChunk(const Transaction& transaction, const DetectionChunk& chunk) {
    Connection& db = transaction.db;
    if (chunk.lastEvent == chunk.afterEvent || readMeta(db, Meta::DiagnosedEvent) != chunk.afterEvent) {
        return;
    }
    for (const auto& [item, blocked] : chunk.refused) {
        recordRefusals(transaction, item, blocked);
    }
    for (const DetectionChunk::Twins& twins : chunk.twins) {
        recordTwins(transaction, twins);
    }
    for (const auto& [id, diagnosis] : chunk.explained) {
        if (const std::optional<Incident> known = findIncident(transaction, id);
            known && known->diagnosis.clue == Clue::NoPattern) {
            StoredIncident incident(transaction, *known);
            incident->take(diagnosis);
            incident.save();
        }
    }
    for (const auto& [place, item] : chunk.fingerprints) {
        db.execute("INSERT INTO fingerprints VALUES (?, ?, ?) ON CONFLICT (day, digest) DO UPDATE SET item_id = "
                   "excluded.item_id",
                   place.first, place.second, item);
    }
    if (!chunk.fingerprints.empty()) {
        db.execute("DELETE FROM fingerprints WHERE (day, digest) IN (SELECT day, digest FROM fingerprints WHERE day < "
                   "? LIMIT ?)",
                   chunk.fingerprints.begin()->first.first - 1, 2 * std::ssize(chunk.fingerprints));
    }
    writeMeta(db, Meta::DiagnosedEvent, chunk.lastEvent);
}

} // namespace oncebook
