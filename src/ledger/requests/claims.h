#pragma once

#include "core/claim_rules.h"
#include "ledger/views.h"

namespace oncebook {

/// Trims its labels, and refuses any that is unfit.
Work checkedWork(const Work& work);

struct ClaimResult {
    ClaimOutcome outcome = ClaimOutcome::Failed;
    bool proceed = false;
    std::optional<Ticket> ticket;
    ItemView item;
    QString marker;

    [[nodiscard]] int httpStatus() const {
        if (outcome == ClaimOutcome::Changed) {
            return 422;
        }
        return proceed ? 201 : 409;
    }

    static void form(auto& self, auto&& field) {
        field("outcome", self.outcome);
        field("proceed", self.proceed);
        field("ticket", self.ticket);
        field("marker", self.marker);
        field("item", self.item);
    }
};

struct ClaimKey {
    using Result = ClaimResult;
    static constexpr Route route{Effect::Writes, Permission::Automate, "/v1/claims"};
    static constexpr bool actsOnce = true; ///< under its request_id

    QString flow;
    Key key;
    Work work;
    QString requestId;
    QString date;
    std::optional<int> leaseSeconds;

    void listWanted(WantedItems& wanted) const { wanted.keys << key.text(); }

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("flow", self.flow, Presence::Required);
        field("key", self.key, Presence::Required);
        field("payload", self.work.payload);
        field("source", self.work.source);
        field("run_id", self.work.run);
        field("request_id", self.requestId);
        field("batch", self.work.batch);
        Money::form(self.work.money, field);
        field("date", self.date);
        field("lease_seconds", self.leaseSeconds);
    }
};

template <class Each>
struct Results {
    std::vector<Each> results;

    static void form(auto& self, auto&& field) { field("results", self.results, Presence::Always); }
};

/// If any claim is malformed, none is made.
struct ClaimKeys {
    using Result = Results<ClaimResult>;
    static constexpr Route route{Effect::Writes, Permission::Automate, "/v1/claims/batch"};
    static constexpr bool actsOnce = true;

    std::vector<ClaimKey> claims;

    void listWanted(WantedItems& wanted) const {
        for (const ClaimKey& each : claims) {
            each.listWanted(wanted);
        }
    }

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { field("claims", self.claims, Presence::Required); }
};

struct ExpectedItem {
    Key key;
    JsonText payload;
    Money money;
    QString date;

    static ExpectedItem fromShorthand(const Json& json) { return {.key = Key::fromJson(json)}; }
    static void form(auto& self, auto&& field) {
        field("key", self.key, Presence::Required);
        field("payload", self.payload);
        Money::form(self.money, field);
        field("date", self.date);
    }
};

struct ReceiptResult {
    ReceiptOutcome outcome = ReceiptOutcome::Received;
    Key key;
    State state = State::Received;

    static void form(auto& self, auto&& field) {
        field("outcome", self.outcome);
        field("key", self.key);
        field("state", self.state);
    }
};

/// Announces rows before they are started, so that those which never are can be seen.
struct AnnounceItems {
    using Result = Results<ReceiptResult>;
    static constexpr Route route{Effect::Writes, Permission::Automate, "/v1/receipts"};

    QString flow;
    QString batch;
    std::vector<ExpectedItem> items;
    QString source;
    QString run;
    QString date; ///< for the items that give none

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("flow", self.flow, Presence::Required);
        field("batch", self.batch);
        field("items", self.items, Presence::Required);
        field("source", self.source);
        field("run_id", self.run);
        field("date", self.date);
    }
};

} // namespace oncebook
