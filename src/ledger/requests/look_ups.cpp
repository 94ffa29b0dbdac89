#include "ledger/requests/look_ups.h"

#include "core/retry_rules.h"
#include "ledger/context.h"
#include "store/counter_rows.h"
#include "store/job_rows.h"
#include "store/look_up_sweeps.h"

namespace oncebook {

namespace {

constexpr int itemsPerSweepStep = 1000;

/// All of the flow's items that a look-up concerns, unless they are too many for one step.
std::optional<std::vector<ItemId>> fewUnresolved(const Context& context, FlowId flow) {
    std::vector<ItemId> items = unresolvedItems(context.db(), flow, itemsPerSweepStep + 1);
    return std::ssize(items) > itemsPerSweepStep ? std::nullopt : std::optional(std::move(items));
}

bool askFor(const Context& context, StoredDossier dossier) {
    if (!isWorthLookingUp(dossier->item, context.now())) {
        return false;
    }
    dossier->item.lookUpAsked = true;
    dossier.save();
    return true;
}

qint64 askForEach(const Context& context, const std::vector<ItemId>& items) {
    context.transaction().prefetched = prefetch(context.db(), {.ids = items});
    return std::ranges::count_if(items, [&context](ItemId id) { return askFor(context, {context.transaction(), id}); });
}

void replanEach(const Context& context, const Flow& flow, const std::vector<ItemId>& items) {
    context.transaction().prefetched = prefetch(context.db(), {.ids = items});
    for (const ItemId id : items) {
        StoredDossier dossier(context.transaction(), id);
        // Not one that a manager has reopened, perhaps because a look-up had settled it wrongly.
        const Attempt* attempt = dossier->latestAttempt();
        dossier->item.lookUpsLeft = attempt != nullptr && attempt->judged ? 0 : flow.policy.lookUp.mostPerAttempt;
        dossier->item.absentSince.reset();
        dossier.save();
    }
}

bool awaitsReplanning(const Context& context, const Item& item) {
    return std::ranges::any_of(unfinishedSweeps(context.db()), [&item](const LookUpSweep& sweep) {
        return sweep.kind == SweepKind::Replan && sweep.flow == item.flowId && sweep.after < item.id;
    });
}

} // namespace

void AskLookUps::survey(Context& context) {
    const Flow& itsFlow = context.flow(flow);
    if (!itsFlow.policy.lookUp.exists()) {
        throw badRequest(Text::tr("The flow %1 has no look-up. Set lookup.url or lookup.command.").arg(itsFlow.name));
    }
    if (!key && !fewUnresolved(context, itsFlow.id)) {
        leftToSweep = countUnresolvedItems(
            context.db(), itsFlow.id, [&context](const Item& item) { return isWorthLookingUp(item, context.now()); });
    }
}

AskedLookUps AskLookUps::handle(Context& context) const {
    const Flow& itsFlow = context.flow(flow);
    if (key) {
        return {askFor(context, {context.transaction(), itsFlow.id, keyForLookUp(itsFlow, *key, date, context.now())})
                    ? 1
                    : 0};
    }
    if (leftToSweep) {
        storeSweep(context.db(), {.flow = itsFlow.id, .kind = SweepKind::Ask});
        return {*leftToSweep};
    }
    // A few more may have come since the survey.
    return {askForEach(context, unresolvedItems(context.db(), itsFlow.id, std::numeric_limits<int>::max()))};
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
    // What the flow's former look-up has said is no part of a proof.
    if (dossier->item.absentSince && awaitsReplanning(context, asked)) {
        dossier->item.absentSince.reset();
    }
    applyLookUp(*dossier, asked, reply,
                {.flow = context.flow(asked.flowId), .actor = ledgerActor, .now = context.now()});
    dossier.save();
    return context.view(*dossier);
}

UpkeepProgress SweepLookUps::handle(Context& context) {
    const std::vector<LookUpSweep> sweeps = unfinishedSweeps(context.db());
    if (sweeps.empty()) {
        return {};
    }
    const LookUpSweep& sweep = sweeps.front();
    const std::vector<ItemId> items = advanceSweep(context.db(), sweep, itemsPerSweepStep);
    if (sweep.kind == SweepKind::Ask) {
        askForEach(context, items);
    } else {
        replanEach(context, context.flow(sweep.flow), items);
    }
    return {.caughtUp = false};
}

void replanLookUps(const Context& context, const Flow& flow) {
    if (const std::optional<std::vector<ItemId>> items = fewUnresolved(context, flow.id)) {
        replanEach(context, flow, *items);
    } else {
        storeSweep(context.db(), {.flow = flow.id, .kind = SweepKind::Replan});
    }
}

} // namespace oncebook
