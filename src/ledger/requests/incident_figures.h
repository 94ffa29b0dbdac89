#pragma once

#include "ledger/views.h"

namespace oncebook {

struct KindFigures {
    qint64 items = 0;
    std::vector<Money> amounts;

    static void form(auto& self, auto&& field) {
        field("items", self.items);
        field("amounts", self.amounts, Presence::Always);
    }
};

/// An item counts in the period in which its duplicate was first seen: once, under its worst kind.
struct PeriodFigures {
    QString from; ///< its first and last day
    QString to;
    std::array<KindFigures, namesOf(IncidentKind{}).size()> kinds;
    qint64 refusals = 0;
    std::map<QString, CountsBy<IncidentKind>> byCause;
    std::map<QString, CountsBy<IncidentKind>> byFlow;
    qint64 closed = 0;
    std::vector<Money> recovered;
    std::optional<qint64> medianResolveMs;
    std::optional<qint64> longestResolveMs;
    std::map<QString, qint64> decisionsByPerson;

    static void form(auto& self, auto&& field) {
        field("from", self.from);
        field("to", self.to);
        for (const IncidentKind kind : valuesOf<IncidentKind>()) {
            field(nameOf(kind).data(), self.kinds.at(static_cast<size_t>(kind)));
        }
        field("refusals", self.refusals);
        field("by_cause", self.byCause, Presence::Always);
        field("by_flow", self.byFlow, Presence::Always);
        field("closed", self.closed);
        field("recovered", self.recovered, Presence::Always);
        field("median_resolve_ms", self.medianResolveMs, Presence::Always);
        field("longest_resolve_ms", self.longestResolveMs, Presence::Always);
        field("decisions_by_person", self.decisionsByPerson, Presence::Always);
    }
};

struct IncidentFigures {
    QString zone;
    Instant madeAt;
    PeriodFigures period;
    PeriodFigures before;
    std::vector<IncidentView> worst; ///< escaped and suspected

    static void form(auto& self, auto&& field) {
        field("zone", self.zone);
        field("made_at", self.madeAt);
        field("period", self.period);
        field("before", self.before);
        field("worst", self.worst, Presence::Always);
    }
};

/// For whole days, against as many before them, or for whole months against as many months.
struct GetIncidentFigures {
    using Result = IncidentFigures;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/incidents/report"};
    static constexpr int mostListed = 100;

    QString from; ///< a day or a month; the last 30 days, when empty
    QString to;   ///< where `from` ends if that is a month, and else today, when empty
    QString zone;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("from", self.from);
        field("to", self.to);
        field("zone", self.zone);
    }
};

} // namespace oncebook
