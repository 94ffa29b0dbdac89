#pragma once

#include "ledger/requests/deliveries.h"
#include "ledger/views.h"

namespace oncebook {

struct TallyRow;

struct Changes {
    QString cursor;
    bool changed = false;
    Instant now; ///< by the ledger's clock

    static void form(auto& self, auto&& field) {
        field("cursor", self.cursor);
        field("changed", self.changed);
        field("now", self.now);
    }
};

/// Whether any process has committed anything after `cursor`. Cheap enough to ask several times a second.
struct ReadChanges {
    using Result = Changes;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/changes"};

    QString cursor;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { field("cursor", self.cursor); }
};

struct Workload {
    CountsBy<State> states;
    CountsBy<Queue> queues;
    qint64 attention = 0; ///< items in any queue, each counted once
    std::optional<Instant> oldestWait;
    std::optional<Instant> lastActivity;

    bool operator==(const Workload&) const = default;

    static void form(auto& self, auto&& field) {
        field("states", self.states);
        field("queues", self.queues);
        field("attention", self.attention);
        field("oldest_wait", self.oldestWait, Presence::Always);
        field("last_activity", self.lastActivity, Presence::Always);
    }
};

struct FlowHealth {
    QString name;
    bool paused = false;
    Workload load;
    std::optional<Instant> missingSince; ///< work was expected by then, and has not come

    bool operator==(const FlowHealth&) const = default;

    static void form(auto& self, auto&& field) {
        field("name", self.name);
        field("paused", self.paused);
        Workload::form(self.load, field);
        field("missing_since", self.missingSince);
    }
};

struct Summary {
    Workload total;
    std::vector<FlowHealth> flows;
    CountsBy<IncidentKind> incidents; ///< that are open
    std::vector<QString> workers;
    std::vector<Rejections> rejections;
    std::vector<IncidentView> loops; ///< open, in flows that are not paused
    qint64 alerts = 0;               ///< open, and neither acknowledged nor silenced
    std::vector<ChannelTrouble> undelivered;
    std::optional<Instant> backedUpAt; ///< it is a copy made then, and some flows are still paused for that
    qint64 flowsVersion = 0;           ///< rises when any flow is added or changed

    static void form(auto& self, auto&& field) {
        Workload::form(self.total, field);
        field("flows", self.flows, Presence::Always);
        field("incidents", self.incidents);
        field("workers", self.workers, Presence::Always);
        field("rejections", self.rejections, Presence::Always);
        field("loops", self.loops, Presence::Always);
        field("alerts", self.alerts);
        field("undelivered", self.undelivered, Presence::Always);
        field("backed_up_at", self.backedUpAt);
        field("flows_version", self.flowsVersion);
    }
};

struct GetSummary : Nothing {
    using Result = Summary;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/summary"};

    static Result handle(Context& context);
};

struct DayOutcomes {
    QString date;
    CountsBy<State> states;

    bool operator==(const DayOutcomes&) const = default;

    static void form(auto& self, auto&& field) {
        field("date", self.date);
        field("states", self.states);
    }
};

struct Outcomes {
    std::vector<DayOutcomes> days;

    static void form(auto& self, auto&& field) { field("days", self.days, Presence::Always); }
};

/// For each of the last days, where the items first seen on it stand now.
struct GetOutcomes {
    using Result = Outcomes;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/outcomes"};

    int days = 30;
    QString zone;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("days", self.days);
        field("zone", self.zone);
    }
};

struct BatchList {
    std::vector<BatchView> batches;

    static void form(auto& self, auto&& field) { field("batches", self.batches, Presence::Always); }
};

/// Unfinished batches first, then the newest.
struct ListBatches {
    using Result = BatchList;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/batches"};

    int limit = 100;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { field("limit", self.limit); }
};

BatchView batchView(const Context& context, const TallyRow& tally);

} // namespace oncebook
