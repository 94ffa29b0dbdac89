#include "store/incident_rows.h"

#include "core/diagnosis.h"
#include "core/retry_rules.h"
#include "store/decision_rows.h"
#include "store/dossier_rows.h"
#include "store/table.h"

#include <ranges>

namespace oncebook {

namespace {

/// A cursor holds the kind above this bit, and the id below it.
constexpr int kindShift = 48;

struct IncidentShape {
    using Row = Incident;
    static constexpr const char* name = "incidents";
    static constexpr size_t keyColumns = 1;
    static void form(auto& row, auto&& column) {
        column("id", row.id);
        column("flow_id", row.flowId);
        column("topic", row.topic);
        column("key", row.key);
        column("revision", row.revision);
        column("kind", row.kind);
        column("sign", row.sign);
        column("diagnosis", row.diagnosis);
        column("cause", row.cause);
        column("cause_confirmed", row.causeConfirmed);
        column("opened_at", row.openedAt);
        column("last_at", row.lastAt);
        column("grew_at", row.grewAt);
        column("items", row.items);
        column("duplicates", row.duplicates);
        column("effects", row.effects);
        column("amounts", row.amounts);
        column("version", row.version);
        column("owner", row.owner);
        column("fix", row.fix);
        column("recovered_amount", row.recovered.amount);
        column("recovered_currency", row.recovered.currency);
        column("closed_at", row.closedAt);
        column("reopened", row.reopened);
    }
};
using IncidentTable = Table<IncidentShape>;

struct MemberShape {
    using Row = IncidentMember;
    static constexpr const char* name = "incident_items";
    static constexpr size_t keyColumns = 2;
    static void form(auto& row, auto&& column) {
        column("incident_id", row.incident);
        column("item_id", row.item);
        column("first_at", row.firstAt);
        column("refusals", row.refusals);
        Money::form(row.money, column);
    }
};
using MemberTable = Table<MemberShape>;

std::vector<Incident> selectIncidents(const Transaction& transaction, const Sql& rest) {
    std::vector<Incident> incidents = IncidentTable::select(transaction.db, rest);
    for (Incident& each : incidents) {
        each.flow = transaction.flows.withId(transaction.db, each.flowId).name;
    }
    return incidents;
}

Incident incidentAbout(const Transaction& transaction, FlowId flowId, const QString& topic) {
    const std::vector<Incident> found =
        selectIncidents(transaction, {"WHERE flow_id = ? AND topic = ?", flowId, topic});
    const Flow& flow = transaction.flows.withId(transaction.db, flowId);
    return found.empty() ? Incident{.flowId = flowId, .flow = flow.name, .topic = topic, .owner = flow.policy.owner}
                         : found.front();
}

} // namespace

StoredIncident::StoredIncident(const Transaction& transaction, FlowId flow, const QString& topic)
    : StoredIncident(transaction, incidentAbout(transaction, flow, topic)) {}

StoredIncident::StoredIncident(const Transaction& transaction, const Incident& loaded)
    : m_transaction(transaction), m_incident(loaded), m_saved(loaded) {}

void StoredIncident::occur(IncidentKind kind, Instant at) {
    Incident& incident = m_incident;
    const bool worsens = exists() && kind > incident.kind;
    incident.kind = std::max(incident.kind, kind);
    incident.openedAt = incident.openedAt == Instant() ? at : std::min(incident.openedAt, at);
    const bool isLater = std::exchange(incident.lastAt, std::max(incident.lastAt, at)) < at;
    const bool recurs = incident.closedAt && ((isLater && at >= *incident.closedAt) || worsens);
    incident.grewAt = !exists() || worsens || recurs ? m_transaction.now : incident.grewAt;
    if (recurs) {
        incident.closedAt.reset();
        ++incident.reopened;
        ++incident.version;
        appendDecision(m_transaction.db, {.at = m_transaction.now,
                                          .actor = ledgerActor,
                                          .subject = Subject::Incident,
                                          .flow = incident.flow,
                                          .key = incident.key.text(),
                                          .action = {Act::Recur},
                                          .incident = incident.id});
    } else if (worsens) {
        ++incident.version;
    }
}

void StoredIncident::count(const IncidentMember& member, int direction) {
    m_incident.items += direction;
    m_incident.duplicates += direction * member.refusals;
    (direction > 0 ? addTo : takeFrom)(m_incident.amounts, member.money);
}

void StoredIncident::include(IncidentMember member) {
    Connection& db = m_transaction.db;
    const std::optional<IncidentMember> known =
        MemberTable::find(db, {"WHERE incident_id = ? AND item_id = ?", m_incident.id, member.item});
    if (known) {
        count(*known, -1);
        member.firstAt = std::min(member.firstAt, known->firstAt);
        member.money = member.money.amount.isEmpty() ? known->money : member.money;
    }
    count(member, 1);
    save();
    member.incident = m_incident.id;
    if (known) {
        MemberTable::update(db, *known, member);
    } else {
        MemberTable::insert(db, member);
    }
}

void StoredIncident::exclude(ItemId item) {
    Connection& db = m_transaction.db;
    const Sql where("WHERE incident_id = ? AND item_id = ?", m_incident.id, item);
    if (const std::optional<IncidentMember> member = MemberTable::find(db, where)) {
        count(*member, -1);
        db.execute("DELETE FROM incident_items " + where);
    }
    if (m_incident.items == 0 && m_incident.version == 1) {
        db.execute("DELETE FROM incidents WHERE id = ?", m_incident.id);
        return;
    }
    const auto latest = db.value<Key>(
        "SELECT key FROM items WHERE id = (SELECT max(item_id) FROM incident_items WHERE incident_id = ?)",
        m_incident.id);
    m_incident.key = latest.isEmpty() ? m_incident.key : latest;
    save();
}

void StoredIncident::save() {
    if (exists()) {
        IncidentTable::update(m_transaction.db, m_saved, m_incident);
    } else {
        m_incident.id = IncidentId{IncidentTable::insert(m_transaction.db, m_incident)};
    }
    m_saved = m_incident;
}

QString effectsTopic(const Key& key, int revision) {
    return "effects " + QString::number(revision) + u' ' + key.text();
}

void openIncident(const Transaction& transaction, const Item& item, const IncidentNotice& notice) {
    StoredIncident incident(transaction, item.flowId, effectsTopic(item.key, notice.revision));
    if (incident.exists() && notice.effects <= incident->effects && notice.kind <= incident->kind) {
        return;
    }
    incident->key = item.key;
    incident->revision = notice.revision;
    incident->sign = incident.exists() && incident->sign != IncidentSign::Reported ? incident->sign : notice.sign;
    incident->effects = std::max(incident->effects, notice.effects);
    incident->take(diagnoseEffects(incident->sign, readHistory(transaction.db, item.id)));
    incident.occur(notice.kind, transaction.now);
    incident.include({.item = item.id, .firstAt = transaction.now, .refusals = item.duplicates, .money = item.money});
}

std::vector<Incident> readIncidents(const Transaction& transaction, const IncidentQuery& query,
                                    std::optional<qint64> afterCursor, int most) {
    Sql where = "WHERE " + query.flows;
    if (query.cause) {
        where += {" AND cause = ?", query.cause};
    }
    if (query.status) {
        where += query.status == IncidentStatus::Open ? " AND closed_at IS NULL" : " AND closed_at IS NOT NULL";
    }
    if (!query.owner.isEmpty()) {
        where += {" AND owner = ?", query.owner};
    }
    where += {" AND last_at >= ? AND opened_at < ?", query.from.value_or(Instant::min()),
              query.until.value_or(Instant::max())};

    std::vector<Incident> all;
    for (const IncidentKind kind : {IncidentKind::Escaped, IncidentKind::Suspected, IncidentKind::Blocked}) {
        const qint64 below =
            afterCursor.value_or(std::numeric_limits<qint64>::max()) - (static_cast<qint64>(kind) << kindShift);
        if (query.kind.value_or(kind) == kind) {
            all.append_range(selectIncidents(transaction, "INDEXED BY incidents_kind " + where
                                                              + Sql(" AND kind = ? AND id < ? ORDER BY id DESC LIMIT ?",
                                                                    kind, below, most - std::ssize(all)))
                             | std::views::as_rvalue);
        }
    }
    return all;
}

qint64 cursorOf(const Incident& incident) {
    return (static_cast<qint64>(incident.kind) << kindShift) + static_cast<qint64>(incident.id);
}

std::optional<Incident> findIncident(const Transaction& transaction, IncidentId id) {
    const std::vector<Incident> found = selectIncidents(transaction, {"WHERE id = ?", id});
    return found.empty() ? std::optional<Incident>() : found.front();
}

std::vector<Incident> incidentsOfItem(const Transaction& transaction, ItemId item) {
    return selectIncidents(
        transaction, {"WHERE id IN (SELECT incident_id FROM incident_items WHERE item_id = ?) ORDER BY id DESC", item});
}

std::vector<Incident> readRunningLoops(const Transaction& transaction, const Sql& flows, int most) {
    return selectIncidents(transaction,
                           "INDEXED BY incidents_open WHERE closed_at IS NULL AND kind = 'blocked' AND flow_id IN "
                           "(SELECT id FROM flows WHERE paused = 0) AND cause = 'loop' AND sign <> 'rolled_up' AND "
                               + flows + Sql(" ORDER BY last_at DESC LIMIT ?", most));
}

std::vector<IncidentMember> readMembers(Connection& db, IncidentId id, int most) {
    return MemberTable::select(db, {"WHERE incident_id = ? ORDER BY item_id DESC LIMIT ?", id, most});
}

CountsBy<IncidentKind> countOpenIncidents(Connection& db, const Sql& flows) {
    CountsBy<IncidentKind> counts;
    for (Rows rows =
             db.query("SELECT kind, count(*) FROM incidents INDEXED BY incidents_open WHERE closed_at IS NULL AND "
                      + flows + " GROUP BY kind");
         rows.next();) {
        rows.read(counts[rows.take<IncidentKind>()]);
    }
    return counts;
}

QStringList incidentOwners(Connection& db, const Sql& flows) {
    const auto owners = db.values<QString>("SELECT DISTINCT owner FROM incidents WHERE owner IS NOT NULL AND " + flows
                                           + " ORDER BY 1 LIMIT 200");
    return {owners.begin(), owners.end()};
}

} // namespace oncebook
