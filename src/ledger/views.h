#pragma once

#include "core/records.h"
#include "ledger/request.h"

/// The shapes in which several requests show things.
namespace oncebook {

struct ItemView {
    Item item;
    QString flow;
    bool stuck = false;
    bool overdue = false;
    JsonText data; ///< the first result; not in lists

    static void form(auto& self, auto&& field) {
        using enum Presence;
        auto& item = self.item;
        field("id", item.id);
        field("flow", self.flow);
        field("key", item.key);
        field("state", item.state);
        field("stuck", self.stuck);
        field("overdue", self.overdue);
        field("version", item.version);
        field("revision", item.revision);
        field("attempts", item.attempts);
        field("duplicates", item.duplicates);
        field("external_id", item.externalId, Always);
        field("data", self.data);
        field("settled_as", item.settledAs);
        field("settled_by", item.settledBy);
        field("error", item.error);
        field("retryable", item.retryable);
        field("source", item.source);
        field("run_id", item.run);
        field("batch", item.batch);
        Money::form(item.money, field);
        field("claimed_by", item.claimedBy);
        field("lease_until", item.leaseUntil);
        field("changed_at", item.changedAt);
        field("holder", item.holder);
        field("assignee", item.assignee);
        field("send_at", item.sendAt);
        field("send_by", item.sendBy);
        field("handoff_until", item.handoffUntil);
        field("sending_until", item.sendingUntil);
        field("erased", item.erased);
        field("accepted", item.accepted);
        field("lookup", item.lookUpAnswer);
        field("looked_up_at", item.lookedUpAt);
        field("lookup_at", item.lookUpAt);
        field("created_at", item.createdAt);
        field("updated_at", item.updatedAt);
        field("updated_by", item.updatedBy);
        field("state_since", item.stateSince);
    }
};

struct FlowView {
    QString name;
    qint64 version = 0;
    bool paused = false;
    SettingValues settings;

    static FlowView of(const Flow& flow) {
        return {.name = flow.name, .version = flow.version, .paused = flow.paused, .settings = settingsOf(flow.policy)};
    }
    [[nodiscard]] Flow toFlow() const {
        return {.name = name, .version = version, .paused = paused, .policy = withSettings({}, settings)};
    }

    static void form(auto& self, auto&& field) {
        field("name", self.name);
        field("version", self.version);
        field("paused", self.paused);
        field("settings", self.settings);
    }
};

struct BatchView {
    QString flow;
    QString batch;
    qint64 expected = 0;
    CountsBy<State> states;
    qint64 stuck = 0; ///< among those processing
    Instant lastActivity;

    [[nodiscard]] qint64 uncertain() const { return stuck + states[State::NeedsReview]; }
    [[nodiscard]] qint64 running() const { return states[State::Processing] - stuck; }

    static void form(auto& self, auto&& field) {
        field("flow", self.flow);
        field("batch", self.batch);
        field("expected", self.expected);
        field("states", self.states);
        field("stuck", self.stuck);
        field("last_activity", self.lastActivity);
    }
};

/// A filter as it was typed, and the time zone in which its dates are meant.
struct FilterText {
    QString q;
    QString zone; ///< UTC when empty

    static FilterText local(const QString& q) {
        return {.q = q, .zone = QString::fromUtf8(QTimeZone::systemTimeZoneId())};
    }

    static void form(auto& self, auto&& field) {
        field("q", self.q);
        field("zone", self.zone);
    }
};

} // namespace oncebook
