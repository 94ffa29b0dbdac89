#pragma once

#include "core/dossier.h"
#include "core/records.h"
#include "store/transaction.h"

namespace oncebook {

/// One item's part in an incident.
struct IncidentMember {
    IncidentId incident{};
    ItemId item{};
    Instant firstAt;
    qint64 refusals = 0;
    Money money;
};

/// An incident as loaded, to be changed and then saved.
class StoredIncident {
public:
    /// For a topic that the flow has no incident about, one that does not exist yet.
    StoredIncident(const Transaction& transaction, FlowId flow, const QString& topic);
    StoredIncident(const Transaction& transaction, const Incident& loaded);

    Incident& operator*() { return m_incident; }
    Incident* operator->() { return &m_incident; }
    [[nodiscard]] bool exists() const { return m_incident.id != IncidentId{}; }

    /// It has happened, or happened again. That reopens an incident that was closed before then, and logs it.
    void occur(IncidentKind kind, Instant at);
    /// Adds the item, or brings its part up to date. Its amount counts once. Saves.
    void include(IncidentMember member);
    /// Saves, or deletes an incident that is then empty and that nobody has reviewed.
    void exclude(ItemId item);
    void save();

private:
    void count(const IncidentMember& member, int direction);

    const Transaction& m_transaction;
    Incident m_incident;
    Incident m_saved;
};

/// A revision has one such incident, which may be suspected at first and then turn out to have escaped.
QString effectsTopic(const Key& key, int revision);
void openIncident(const Transaction& transaction, const Item& item, const IncidentNotice& notice);

struct IncidentQuery {
    Sql flows; ///< a condition on `flow_id`
    std::optional<IncidentKind> kind;
    std::optional<IncidentCause> cause;
    std::optional<IncidentStatus> status;
    QString owner;
    std::optional<Instant> from;
    std::optional<Instant> until;
};
/// Escaped first, then suspected, then blocked, and the newest first within each.
std::vector<Incident> readIncidents(const Transaction& transaction, const IncidentQuery& query,
                                    std::optional<qint64> afterCursor, int most);
qint64 cursorOf(const Incident& incident);

std::optional<Incident> findIncident(const Transaction& transaction, IncidentId id);
std::vector<Incident> incidentsOfItem(const Transaction& transaction, ItemId item);
/// Open loops in flows that are not paused, the latest first. Not those that a marker has stopped.
std::vector<Incident> readRunningLoops(const Transaction& transaction, const Sql& flows, int most);
/// The newest items first.
std::vector<IncidentMember> readMembers(Connection& db, IncidentId id, int most);
CountsBy<IncidentKind> countOpenIncidents(Connection& db, const Sql& flows);
QStringList incidentOwners(Connection& db, const Sql& flows);

} // namespace oncebook
