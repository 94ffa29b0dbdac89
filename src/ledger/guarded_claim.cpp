#include "ledger/guarded_claim.h"

#include "store/grant_windows.h"
#include "store/incident_rows.h"

namespace oncebook {

namespace {

void reportLoop(const Context& context, const Item& item, const GrantWindow& full, const GrantLimit& limit) {
    const bool isTotal = full.record == GrantWindow::wholeFlow;
    Diagnosis found{.clue = isTotal ? Clue::FlowLimit : Clue::RecordLimit,
                    .times = full.grants,
                    .first = isTotal ? QString() : full.record,
                    .second = limit.text()};
    // The other flows of a loop have gone round about as often.
    for (const FlowId flow : isTotal ? std::vector<FlowId>()
                                     : flowsBusyWith(context.db(), full.record, (full.grants + 1) / 2, context.now())) {
        if (flow != item.flowId) {
            found.flows << context.transaction().flows.withId(context.db(), flow).name;
        }
    }
    StoredIncident incident(context.transaction(), item.flowId, "limit " + full.record);
    incident->sign = IncidentSign::OverLimit;
    incident->key = item.key;
    incident->take(found);
    incident.occur(IncidentKind::Blocked, context.now());
    incident.include({.item = item.id, .firstAt = context.now(), .refusals = item.duplicates, .money = item.money});
}

} // namespace

ClaimOutcome makeClaim(const Context& context, StoredDossier& dossier, Claim claim) {
    const Item& item = dossier->item;
    const Flow& flow = context.flow(item.flowId);
    const LoopGuards& guards = flow.policy.loops;
    std::vector<std::pair<GrantWindow, GrantLimit>> windows;
    const auto watch = [&](const QString& record, const GrantLimit& limit) {
        if (limit.most > 0 && !record.isEmpty()) {
            windows.emplace_back(readGrantWindow(context.db(), flow.id, record, limit.per, context.now()), limit);
        }
    };
    // What a person has asked for, and a retry of what failed, is not another time round.
    if (!item.touched && !item.handoffUntil && (dossier->attemptsOfRevision() == 0 || item.state == State::Done)) {
        const QString record = recordOf(guards, item.key, claim.work.payload, context.now());
        watch(record.isEmpty() && flow.policy.onChange == OnChange::NewRevision ? item.key.text() : record,
              guards.perRecord);
        watch(GrantWindow::wholeFlow, guards.total);
    }
    const auto full =
        std::ranges::find_if(windows, [](const auto& each) { return each.first.grants >= each.second.most; });
    claim.isOverLimit = full != windows.end();
    claim.carriesMarker = carriesMarker(guards, claim.work.payload);

    const ClaimOutcome outcome = applyClaim(*dossier, claim, context.occasion(flow));
    dossier.save();
    if (outcome == ClaimOutcome::Limited) {
        reportLoop(context, item, full->first, full->second);
    } else if (outcome == ClaimOutcome::Granted) {
        for (const auto& [window, limit] : windows) {
            countGrant(context.db(), window, context.now());
        }
    }
    return outcome;
}

} // namespace oncebook
