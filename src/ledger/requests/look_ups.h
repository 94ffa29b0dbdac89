#pragma once

#include "core/look_up_rules.h"
#include "ledger/requests/sends.h"
#include "ledger/requests/upkeep.h"

namespace oncebook {

struct AskedLookUps {
    qint64 asked = 0;

    static void form(auto& self, auto&& field) { field("asked", self.asked); }
};

/// "Check now": stores a look-up for one item, or for every uncertain item of a flow. A worker makes them.
struct AskLookUps {
    using Result = AskedLookUps;
    static constexpr Route route{Effect::SurveysThenWrites, Permission::Operate, "/v1/lookups"};

    QString flow;
    std::optional<Key> key;
    QString date;
    std::optional<qint64> leftToSweep; ///< how many they are, if too many to ask for at once

    void survey(Context& context);
    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("flow", self.flow, Presence::Required);
        field("key", self.key);
        field("date", self.date);
    }
};

/// Counts each look-up against its item and its flow before it is made.
struct TakeLookUps {
    using Result = std::vector<CallSubject>;
    static constexpr Route route{Effect::Writes};

    std::vector<ItemId> items;

    Result handle(Context& context) const;
};

struct FinishLookUp {
    using Result = ItemView;
    static constexpr Route route{Effect::Writes};

    Item asked;
    LookUpReply reply;

    Result handle(Context& context) const;
};

/// Takes the next step of a change to the look-ups of very many items, so that claims go on meanwhile.
struct SweepLookUps {
    using Result = UpkeepProgress;
    static constexpr Route route{Effect::Writes};

    static Result handle(Context& context);
};

/// When a flow's look-up is set or changed, its open items get a fresh allowance.
void replanLookUps(const Context& context, const Flow& flow);

} // namespace oncebook
