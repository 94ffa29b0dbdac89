#pragma once

#include "core/event.h"
#include "ledger/views.h"

namespace oncebook {

struct IncidentPage {
    std::vector<IncidentView> incidents;
    std::optional<qint64> nextCursor;
    QStringList owners; ///< of all incidents, to filter by

    static void form(auto& self, auto&& field) {
        field("incidents", self.incidents, Presence::Always);
        field("next_cursor", self.nextCursor, Presence::Always);
        field("owners", self.owners);
    }
};

/// Escaped first, then suspected, then blocked.
struct ListIncidents {
    using Result = IncidentPage;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/incidents"};

    QString flow;
    std::optional<IncidentKind> kind;
    std::optional<IncidentCause> cause;
    std::optional<IncidentStatus> status;
    QString owner;
    QString from; ///< a day or a month, in `zone`
    QString to;
    QString zone;
    std::optional<qint64> cursor;
    int limit = 1000;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("flow", self.flow);
        field("kind", self.kind);
        field("cause", self.cause);
        field("status", self.status);
        field("owner", self.owner);
        field("from", self.from);
        field("to", self.to);
        field("zone", self.zone);
        field("cursor", self.cursor);
        field("limit", self.limit);
    }
};

/// One of the two attempts that an incident is about.
struct IncidentSide {
    Key key;
    Event event; ///< with its attempt's source, run and reference filled in

    static void form(auto& self, auto&& field) {
        field("key", self.key);
        Event::form(self.event, field);
    }
};

struct IncidentDetail {
    IncidentView incident;
    std::optional<IncidentSide> first;
    std::optional<IncidentSide> second;
    std::vector<FieldDifference> differences;
    std::vector<Event> history; ///< of both
    std::vector<Key> keys;      ///< the latest few
    std::vector<DecisionRecord> decisions;

    static void form(auto& self, auto&& field) {
        IncidentView::form(self.incident, field);
        field("first", self.first, Presence::Always);
        field("second", self.second, Presence::Always);
        field("differences", self.differences);
        field("history", self.history, Presence::Always);
        field("keys", self.keys, Presence::Always);
        field("decisions", self.decisions, Presence::Always);
    }
};

struct GetIncident {
    using Result = IncidentDetail;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/incident"};

    IncidentId id{};

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) { field("id", self.id, Presence::Required); }
};

/// Refuses an id that no incident has.
Incident incidentNumbered(const Context& context, IncidentId id);

} // namespace oncebook
