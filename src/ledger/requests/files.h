#pragma once

#include "core/import_rules.h"
#include "core/key_traits.h"
#include "ledger/requests/claims.h"
#include "ledger/requests/decisions.h"

/// What importing, exporting and reconciling ask of the ledger, a few thousand items at a time.
namespace oncebook {

struct ImportItems {
    using Result = CountsBy<ImportOutcome>;
    static constexpr Route route{Effect::Writes, Permission::Manage, "/v1/imports"};

    std::vector<ImportedItem> items;
    Proof proof;
    bool logsImport = false; ///< if anything changes

    void listWanted(WantedItems& wanted) const {
        for (const ImportedItem& each : items) {
            wanted.keys << each.key.text();
        }
    }
    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("items", self.items, Presence::Always);
        field("evidence", self.proof, Presence::Required);
        field("log", self.logsImport);
    }
};

/// What importing would do, taking each row by itself.
struct PreviewImport {
    using Result = CountsBy<ImportOutcome>;
    static constexpr Route route{Effect::Reads, Permission::Manage, "/v1/imports/preview", Method::Post};

    std::vector<ImportedItem> items;
    Proof proof;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("items", self.items, Presence::Always);
        field("evidence", self.proof, Presence::Required);
    }
};

struct ScannedItem {
    ItemView view;
    JsonText payload;
    std::optional<Instant> effectSince;

    static void form(auto& self, auto&& field) {
        ItemView::form(self.view, field);
        field("payload", self.payload);
        field("effect_since", self.effectSince);
    }
};

/// The matching items after `after`, oldest first.
struct ScanItems {
    using Result = std::vector<ScannedItem>;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/items/scan"};
    static constexpr int pageSize = 4000;

    FilterText filter;
    ItemId after{};
    bool withContent = false; ///< or else with the earliest time at which an effect may have begun

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        FilterText::form(self.filter, field);
        field("after", self.after);
        field("content", self.withContent);
    }
};

struct DecideEach {
    using Result = Results<DecisionOutcome>;
    static constexpr Route route{Effect::Writes, Permission::Operate, "/v1/decisions/batch"};
    static constexpr bool actsOnce = true;

    std::vector<Decide> decisions;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) { field("decisions", self.decisions, Presence::Always); }
};

struct KeyWarnings {
    std::vector<KeyTrait> traits;

    static void form(auto& self, auto&& field) { field("traits", self.traits, Presence::Always); }
};

/// Looks over a flow's latest keys.
struct CheckFlowKeys {
    using Result = KeyWarnings;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/flows/keys"};

    QString name;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { field("name", self.name, Presence::Required); }
};

} // namespace oncebook
