#pragma once

#include "core/alert.h"
#include "ledger/views.h"

namespace oncebook {

struct DeliveryList {
    std::vector<Dispatch> deliveries;
    std::optional<DeliveryId> latest; ///< for the desktop: where to go on from
    Instant now;

    static void form(auto& self, auto&& field) {
        field("deliveries", self.deliveries, Presence::Always);
        field("latest", self.latest);
        field("now", self.now);
    }
};

/// `Unrouted` was due, but no channel takes it.
enum class AlertOutcome { Queued, Suppressed, Unrouted };
constexpr auto namesOf(AlertOutcome) {
    return names("queued", "suppressed", "unrouted");
}

struct AlertReceipt {
    AlertOutcome outcome = AlertOutcome::Suppressed;
    AlertId id{};
    qint64 times = 0;
    std::vector<DeliveryId> deliveries;

    static void form(auto& self, auto&& field) {
        field("outcome", self.outcome);
        field("id", self.id);
        field("times", self.times);
        field("deliveries", self.deliveries, Presence::Always);
    }
};

/// Gives any script the ledger's throttle and digest.
struct RaiseAlert {
    using Result = AlertReceipt;
    static constexpr Route route{Effect::Writes, Permission::Alert, "/v1/alerts"};

    QString subject;
    QString text;
    Severity severity = Severity::Warning;
    QString flow;
    QString source; ///< where it comes from; the token's name, when empty
    bool resolved = false;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("subject", self.subject, Presence::Required);
        field("text", self.text);
        field("severity", self.severity);
        field("flow", self.flow);
        field("source", self.source);
        field("resolved", self.resolved);
    }
};

/// How messages fared, without their text.
struct CheckDeliveries {
    using Result = DeliveryList;
    static constexpr Route route{Effect::Reads, Permission::Alert, "/v1/deliveries/check", Method::Post};

    std::vector<DeliveryId> ids;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) { field("ids", self.ids, Presence::Required); }
};

struct AlertView : Alert {
    QString title;
    std::optional<DeliveryStatus> delivery; ///< the worst among its latest messages

    static void form(auto& self, auto&& field) {
        Alert::form(self, field);
        field("title", self.title);
        field("delivery", self.delivery, Presence::Always);
    }
};

struct AlertList {
    std::vector<AlertView> alerts;

    static void form(auto& self, auto&& field) { field("alerts", self.alerts, Presence::Always); }
};

/// Open ones first, then the latest.
struct ListAlerts {
    using Result = AlertList;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/alerts"};

    bool archived = false;
    int limit = 500;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("archived", self.archived);
        field("limit", self.limit);
    }
};

/// Newest first.
struct ListDeliveries {
    using Result = DeliveryList;
    static constexpr Route route{Effect::Reads, Permission::Operate, "/v1/deliveries"};

    std::optional<AlertId> alert;
    int limit = 200;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("alert", self.alert);
        field("limit", self.limit);
    }
};

/// "I know." It lasts until the alert has news.
struct AcknowledgeAlert {
    using Result = Alert;
    static constexpr Route route{Effect::Writes, Permission::Operate, "/v1/alerts/acknowledge"};

    AlertId id{};

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) { field("id", self.id, Presence::Required); }
};

/// It is still counted meanwhile, and its news goes out afterwards.
struct SilenceAlert {
    using Result = Alert;
    static constexpr Route route{Effect::Writes, Permission::Operate, "/v1/alerts/silence"};

    AlertId id{};
    QString duration; ///< `0s` ends a silence
    QString reason;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("id", self.id, Presence::Required);
        field("for", self.duration, Presence::Required);
        field("reason", self.reason, Presence::Required);
    }
};

/// A condition on `flow`, a flow's name: the alerts that the one asking may see.
struct Sql;
/// It can say where a secret is kept.
QString shownDeliveryError(const Context& context, const QString& error);
Sql visibleAlerts(const Context& context);
Sql visibleDeliveries(const Context& context);

} // namespace oncebook
