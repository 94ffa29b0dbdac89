#pragma once

#include "core/event.h"
#include "ledger/views.h"

namespace oncebook {

struct ItemDetail {
    ItemView view;
    JsonText payload;
    JsonText changedPayload;
    Money changedMoney;
    std::vector<FieldDifference> differences;
    std::vector<Event> history;
    std::vector<IncidentView> incidents;
    std::vector<ItemView> sameKey; ///< in other flows
    qint64 itemsInRun = 0;
    std::optional<BatchView> batch;
    QString runUrl;
    FlowView flow;

    static void form(auto& self, auto&& field) {
        ItemView::form(self.view, field);
        field("payload", self.payload);
        field("changed_payload", self.changedPayload);
        field("changed_amount", self.changedMoney.amount);
        field("changed_currency", self.changedMoney.currency);
        field("differences", self.differences);
        field("history", self.history, Presence::Always);
        field("incidents", self.incidents);
        field("same_key", self.sameKey);
        field("items_in_run", self.itemsInRun);
        field("batch_progress", self.batch);
        field("run_url", self.runUrl);
        field("flow_details", self.flow);
    }
};

struct GetItem {
    using Result = ItemDetail;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/item"};

    QString flow;
    Key key;
    QString date;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("flow", self.flow, Presence::Required);
        field("key", self.key, Presence::Required);
        field("date", self.date);
    }
};

struct NearMatches {
    Key key; ///< as the ledger would keep it
    std::optional<ItemView> exact;
    std::vector<ItemView> near;

    static void form(auto& self, auto&& field) {
        field("key", self.key);
        field("exact", self.exact, Presence::Always);
        field("near", self.near, Presence::Always);
    }
};

/// Looks for what a typed key may have been meant to be, since handling a mistyped key guards nothing.
struct FindNearKeys {
    using Result = NearMatches;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/item/near"};

    GetItem item;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { GetItem::form(self.item, field); }
};

} // namespace oncebook
