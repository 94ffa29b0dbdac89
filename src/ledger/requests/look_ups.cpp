#include "ledger/requests/look_ups.h"

#include "core/retry_rules.h"
#include "ledger/context.h"
#include "store/counter_rows.h"
#include "store/job_rows.h"

namespace oncebook {

AskedLookUps AskLookUps::handle(Context& context) const {
    const Flow& itsFlow = context.flow(flow);
    if (!itsFlow.policy.lookUp.exists()) {
        throw badRequest(Text::tr("The flow %1 has no look-up. Set lookup.url or lookup.command.").arg(itsFlow.name));
    }
    AskedLookUps result;
    const auto ask = [&](StoredDossier dossier) {
        if (isWorthLookingUp(dossier->item, context.now())) {
            dossier->item.lookUpAsked = true;
            dossier.save();
            ++result.asked;
        }
    };
    if (key) {
        ask({context.transaction(), itsFlow.id, keyForLookUp(itsFlow, *key, date, context.now())});
    }
    for (const ItemId id : key ? std::vector<ItemId>() : unresolvedItems(context.db(), itsFlow.id)) {
        ask({context.transaction(), id});
    }
    return result;
}

TakeLookUps::Result TakeLookUps::handle(Context& context) const {
    Result subjects;
    for (const ItemId id : items) {
        StoredDossier dossier(context.transaction(), id);
        const Flow& flow = context.flow(dossier->item.flowId);
        FlowCounters counters = readCounters(context.db(), flow.id);
        if (counters.lookUpsLeft(flow.policy.lookUp, context.now()) == 0) {
            continue;
        }
        if (startLookUp(*dossier, context.occasion(flow))) {
            counters.countLookUp(context.now());
            writeCounters(context.db(), counters);
            subjects.push_back(CallSubject::of(flow, *dossier));
        }
        dossier.save();
    }
    return subjects;
}

ItemView FinishLookUp::handle(Context& context) const {
    StoredDossier dossier(context.transaction(), asked.id);
    applyLookUp(*dossier, asked, reply,
                {.flow = context.flow(asked.flowId), .actor = ledgerActor, .now = context.now()});
    dossier.save();
    return context.view(*dossier);
}

void replanLookUps(const Context& context, const Flow& flow) {
    for (const ItemId id : unresolvedItems(context.db(), flow.id)) {
        StoredDossier dossier(context.transaction(), id);
        // Not one that a manager has reopened, perhaps because a look-up had settled it wrongly.
        const Attempt* attempt = dossier->latestAttempt();
        dossier->item.lookUpsLeft = attempt != nullptr && attempt->judged ? 0 : flow.policy.lookUp.mostPerAttempt;
        dossier->item.absentSince.reset();
        dossier.save();
    }
}

} // namespace oncebook
