#pragma once

#include "ledger/requests/flows.h"

namespace oncebook {

/// Changes what it names, and leaves the rest.
struct ReviewIncident {
    using Result = IncidentView;
    static constexpr Route route{Effect::Writes, Permission::Manage, "/v1/incidents/review"};
    static constexpr bool actsOnce = true;

    QString decisionId;
    IncidentId id{};
    qint64 version = 0; ///< that the manager saw
    QString note;
    std::optional<QString> owner;
    std::optional<IncidentCause> cause; ///< confirms or corrects it
    std::optional<QString> fix;
    std::optional<Money> recovered;
    std::optional<IncidentStatus> status;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("decision_id", self.decisionId, Presence::Required);
        field("id", self.id, Presence::Required);
        field("version", self.version, Presence::Required);
        field("note", self.note);
        field("owner", self.owner);
        field("cause", self.cause);
        field("fix", self.fix);
        field("recovered", self.recovered);
        field("status", self.status);
    }
};

/// A duplicate that a supplier or a customer has pointed out. The ledger need never have seen its key.
struct RecordDuplicate {
    using Result = IncidentView;
    static constexpr Route route{Effect::Writes, Permission::Read, "/v1/incidents"};
    static constexpr bool actsOnce = true;

    QString decisionId;
    QString flow;
    Key key;
    QString date;
    QString reportedBy;
    QString note;
    QString externalId;
    Money money; ///< the item's own, when empty

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("decision_id", self.decisionId, Presence::Required);
        field("flow", self.flow, Presence::Required);
        field("key", self.key, Presence::Required);
        field("date", self.date);
        field("reported_by", self.reportedBy);
        field("note", self.note, Presence::Required);
        field("external_id", self.externalId);
        Money::form(self.money, field);
    }
};

/// Pauses every flow that an incident involves, in one step.
struct PauseIncidentFlows {
    using Result = FlowList;
    static constexpr Route route{Effect::Writes, Permission::Operate, "/v1/incidents/pause"};

    IncidentId id{};

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) { field("id", self.id, Presence::Required); }
};

} // namespace oncebook
