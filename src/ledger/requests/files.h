#pragma once

#include "core/import_rules.h"
#include "core/key_traits.h"
#include "ledger/requests/claims.h"
#include "ledger/requests/decisions.h"

/// What importing, exporting and reconciling ask of the ledger, a few thousand items at a time.
namespace oncebook {

struct ImportItems {
    using Result = CountsBy<ImportOutcome>;
    static constexpr Route route{Effect::Writes, Permission::Manage};

    std::vector<ImportedItem> items;
    Proof proof;
    bool logsImport = false; ///< if anything changes

    Result handle(Context& context) const;
};

/// What importing would do, taking each row by itself.
struct PreviewImport {
    using Result = CountsBy<ImportOutcome>;
    static constexpr Route route{Effect::Reads, Permission::Manage};

    std::vector<ImportedItem> items;
    Proof proof;

    Result handle(Context& context) const;
};

struct ScannedItem {
    ItemView view;
    JsonText payload;
    std::optional<Instant> effectSince;
};

/// The matching items after `after`, oldest first.
struct ScanItems {
    using Result = std::vector<ScannedItem>;
    static constexpr Route route{Effect::Reads, Permission::Read};
    static constexpr int pageSize = 4000;

    FilterText filter;
    ItemId after{};
    bool withContent = false; ///< or else with the earliest time at which an effect may have begun

    Result handle(Context& context) const;
};

struct DecideEach {
    using Result = Results<DecisionOutcome>;
    static constexpr Route route{Effect::Writes, Permission::Operate};

    std::vector<Decide> decisions;

    Result handle(Context& context) const;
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
