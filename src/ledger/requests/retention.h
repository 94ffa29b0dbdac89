#pragma once

#include "ledger/requests/upkeep.h"
#include "ledger/views.h"

namespace oncebook {

/// Erases one item's payloads, results and errors. Its key keeps blocking.
struct ErasePayload {
    using Result = ItemView;
    static constexpr Route route{Effect::Writes, Permission::Manage, "/v1/item/erase"};

    QString flow;
    Key key;
    QString date;
    QString note;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("flow", self.flow, Presence::Required);
        field("key", self.key, Presence::Required);
        field("date", self.date);
        field("note", self.note, Presence::Required);
    }
};

struct Clearing {
    qint64 closed = 0; ///< items whose work could happen again
    qint64 kept = 0;
    std::vector<Money> amounts;
    ItemId lastItem{};
    Instant at;

    static void form(auto& self, auto&& field) {
        field("could_repeat", self.closed);
        field("kept", self.kept);
        field("amounts", self.amounts, Presence::Always);
        field("last_item", self.lastItem);
        field("at", self.at);
    }
};

/// What clearing a flow's history would forget. Changes nothing.
struct PreviewClearing {
    using Result = Clearing;
    static constexpr Route route{Effect::Reads, Permission::Administer, "/v1/flows/clear"};

    QString name;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) { field("name", self.name, Presence::Required); }
};

struct ClearedStep {
    qint64 forgotten = 0;
    std::optional<ItemId> next; ///< ask again after this

    static void form(auto& self, auto&& field) {
        field("forgotten", self.forgotten);
        field("next", self.next, Presence::Always);
    }
};

/// Forgets closed items, a few thousand at a time so that claims go on. Each step is logged.
struct ClearHistory {
    using Result = ClearedStep;
    static constexpr Route route{Effect::Writes, Permission::Administer, "/v1/flows/clear"};

    QString name;
    QString confirm; ///< the flow's name, typed again
    QString note;
    ItemId lastItem{};   ///< of the preview: later items are untouched
    Instant previewedAt; ///< and so are those that have closed since
    ItemId after{};

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("name", self.name, Presence::Required);
        field("confirm", self.confirm, Presence::Required);
        field("note", self.note, Presence::Required);
        field("last_item", self.lastItem, Presence::Required);
        field("previewed_at", self.previewedAt, Presence::Required);
        field("after", self.after);
    }
};

class Ledger;
/// Takes every step, and returns how many items were forgotten.
qint64 clearWholeHistory(Ledger& ledger, ClearHistory request);

/// Applies the flows' `keep_payloads` and `keep_keys` to the next stretch of items.
struct ApplyRetention {
    using Result = UpkeepProgress;
    static constexpr Route route{Effect::Writes};

    static Result handle(Context& context);
};
bool isRetentionDue(const Context& context);

} // namespace oncebook
