#include "ledger/requests/flows.h"

#include "core/decision_rules.h"
#include "ledger/context.h"
#include "ledger/requests/look_ups.h"
#include "store/counter_rows.h"
#include "store/decision_rows.h"
#include "store/meta_rows.h"

namespace oncebook {

namespace {

FlowView saveFlow(const Context& context, const Flow& flow, Act act, const Policy& before, const QString& note) {
    if (needsDirectAccess(before, flow.policy) && !context.actor().hasStoreOpen) {
        throw Failure(Problem::Forbidden, Text::tr("Only an admin who opens the ledger directly can set a command, a "
                                                   "secret, or an address that receives one."));
    }
    context.log({.subject = Subject::Flow,
                 .flow = flow.name,
                 .action = {act},
                 .note = note.trimmed().isEmpty() ? QString() : checkedNote(note),
                 .changes = changesBetween(before, flow.policy)});
    context.transaction().flows.save(context.db(), flow);
    if (flow.policy.lookUp != before.lookUp) {
        replanLookUps(context, flow);
    }
    if (act == Act::Resume && !context.db().value<bool>("SELECT 1 FROM flows WHERE paused = 1 LIMIT 1")) {
        writeMeta(context.db(), Meta::BackedUpAt, 0);
    }
    if (flow.policy.keepPayloads != before.keepPayloads || flow.policy.keepKeys != before.keepKeys) {
        context.db().execute("UPDATE flow_counters SET swept_item = 0, swept_at = 0 WHERE flow_id = ?", flow.id);
    }
    if (const bool expectsAnew = flow.policy.expectation != before.expectation; expectsAnew || act == Act::Resume) {
        FlowCounters counters = readCounters(context.db(), context.flow(flow.name).id);
        counters.failures = act == Act::Resume ? 0 : counters.failures;
        counters.expectedSince = expectsAnew ? context.now() : counters.expectedSince;
        writeCounters(context.db(), counters);
    }
    return FlowView::of(context.flow(flow.name));
}

void refuseIfChangedMeanwhile(const Context& context, const Flow& flow, const SettingValues& expected) {
    const SettingValues current = settingsOf(flow.policy);
    for (const auto& [name, value] : expected) {
        const auto now = current.find(name);
        if (now == current.end()) {
            withSettings(flow.policy, {{name, value}});
        }
        if (now == current.end() || now->second == value) {
            continue;
        }
        QString who;
        for (const DecisionRecord& record :
             readDecisions(context.db(), {.subject = Subject::Flow, .flow = flow.name, .most = 1000})) {
            if (who.isEmpty() && std::ranges::contains(record.changes, name, &SettingChange::name)) {
                who = record.actor;
            }
        }
        throw Failure(
            Problem::Conflict,
            Text::tr("%1 has set %2 to “%3” in the meantime. Nothing was changed.").arg(who, name, now->second));
    }
}

bool hasItems(const Context& context, FlowId flow) {
    return std::ranges::contains(flowTallies(context.db()), static_cast<qint64>(flow), &TallyRow::owner);
}

} // namespace

FlowList ListFlows::handle(Context& context) {
    FlowList list;
    for (const auto& [id, flow] : context.transaction().flows.all(context.db())) {
        if (context.actor().reaches(flow.name)) {
            list.flows.push_back(context.view(flow));
        }
    }
    std::ranges::sort(list.flows, {}, [](const FlowView& flow) { return folded(flow.name); });
    return list;
}

FlowView AddFlow::handle(Context& context) const {
    const Flow flow{.name = checkedFlowName(name), .policy = withSettings({}, settings)};
    if (const Flow* existing = context.transaction().flows.find(context.db(), flow.name)) {
        throw Failure(Problem::Conflict, Text::tr("There is a flow named %1 already.").arg(existing->name));
    }
    return saveFlow(context, flow, Act::Add, {}, note);
}

FlowView ChangeFlow::handle(Context& context) const {
    Flow flow = context.flow(name);
    refuseIfChangedMeanwhile(context, flow, expected);
    const Policy before = std::exchange(flow.policy, withSettings(flow.policy, settings));
    if (flow.policy == before) {
        return FlowView::of(flow);
    }
    if (!flow.policy.makesSameKeysAs(before) && hasItems(context, flow.id)) {
        throw Failure(Problem::Conflict, Text::tr("%1 has items, so the settings that make its keys are fixed: a "
                                                  "change would make old work look new. Add another flow instead.")
                                             .arg(flow.name));
    }
    return saveFlow(context, flow, Act::Set, before, note);
}

FlowView RevertFlowChange::handle(Context& context) const {
    const std::optional<DecisionRecord> record = decisionNumbered(context.db(), change);
    if (!record || record->subject != Subject::Flow || record->action != LoggedAction{Act::Set}) {
        throw Failure(Problem::NotFound,
                      Text::tr("Entry %1 of the decision log is not a change of settings.").arg(change));
    }
    ChangeFlow inverse{.name = record->flow, .note = note};
    for (const SettingChange& each : record->changes) {
        inverse.settings[each.name] = each.before;
        inverse.expected[each.name] = each.after;
    }
    return inverse.handle(context);
}

FlowView PauseFlow::handle(Context& context) const {
    Flow flow = context.flow(name);
    if (std::exchange(flow.paused, paused) == paused) {
        return FlowView::of(flow);
    }
    return saveFlow(context, flow, paused ? Act::Pause : Act::Resume, flow.policy, note);
}

} // namespace oncebook
