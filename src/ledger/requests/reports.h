#pragma once

#include "core/report_rules.h"
#include "ledger/requests/claims.h"

namespace oncebook {

struct ReportReceipt {
    ReportOutcome outcome = ReportOutcome::Applied;
    ItemView item;

    static void form(auto& self, auto&& field) {
        field("outcome", self.outcome);
        field("item", self.item);
    }
};

struct ReportAttempt {
    using Result = ReportReceipt;
    static constexpr Route route{Effect::Writes, Permission::Automate, "/v1/reports"};
    static constexpr bool actsOnce = true;

    Ticket ticket;
    Report report;

    void listWanted(WantedItems& wanted) const { wanted.ids.push_back(ticket.item); }

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("ticket", self.ticket, Presence::Required);
        field("result", self.report.result, Presence::Required);
        field("external_id", self.report.externalId);
        field("data", self.report.data);
        field("error", self.report.error);
        field("retryable", self.report.retryable);
        field("run_id", self.report.run);
    }
};

struct ReportAttempts {
    using Result = Results<ReportReceipt>;
    static constexpr Route route{Effect::Writes, Permission::Automate, "/v1/reports/batch"};
    static constexpr bool actsOnce = true;

    std::vector<ReportAttempt> reports;

    void listWanted(WantedItems& wanted) const {
        for (const ReportAttempt& each : reports) {
            each.listWanted(wanted);
        }
    }

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { field("reports", self.reports, Presence::Required); }
};

struct HeartbeatResult {
    HeartbeatOutcome outcome = HeartbeatOutcome::Over;
    ItemView item;

    [[nodiscard]] int httpStatus() const { return outcome == HeartbeatOutcome::Renewed ? 200 : 409; }

    static void form(auto& self, auto&& field) {
        field("outcome", self.outcome);
        field("item", self.item);
    }
};

struct RenewLease {
    using Result = HeartbeatResult;
    static constexpr Route route{Effect::Writes, Permission::Automate, "/v1/heartbeats"};

    Ticket ticket;

    void listWanted(WantedItems& wanted) const { wanted.ids.push_back(ticket.item); }
    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { field("ticket", self.ticket, Presence::Required); }
};

} // namespace oncebook
