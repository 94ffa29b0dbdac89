#include "ledger/requests/sends.h"

#include "core/retry_rules.h"
#include "ledger/context.h"
#include "ledger/requests/alert_watch.h"
#include "ledger/requests/deliveries.h"
#include "ledger/requests/flows.h"
#include "ledger/requests/retention.h"
#include "store/bulk_rows.h"
#include "store/counter_rows.h"
#include "store/job_rows.h"
#include "store/look_up_sweeps.h"
#include "store/meta_rows.h"
#include "store/text_index.h"

namespace oncebook {

namespace {

constexpr int lookUpsListed = 8;

void countFailures(const Context& context, const Flow& flow, const Report& report) {
    const bool succeeded = report.result == ReportResult::Done || report.result == ReportResult::Accepted;
    // An item that the target turned down for what it is says nothing about the target.
    if (report.result == ReportResult::NotDone && !report.retryAfter) {
        return;
    }
    FlowCounters counters = readCounters(context.db(), flow.id);
    if (succeeded && counters.failures == 0) {
        return;
    }
    counters.failures = succeeded ? 0 : counters.failures + 1;
    writeCounters(context.db(), counters);
    if (const int limit = flow.policy.target.pauseAfter; limit > 0 && counters.failures >= limit) {
        Context asLedger(context.transaction(), {.name = ledgerActor, .role = Role::Admin});
        PauseFlow{.name = flow.name, .note = "pause_after=" + QString::number(limit)}.handle(asLedger);
    }
}

} // namespace

DueWork FindDueWork::handle(Context& context) const {
    Connection& db = context.db();
    const Instant now = context.now();
    const auto lastEvent = db.value<qint64>("SELECT max(id) FROM events");
    DueWork due{.lapsedHandoffs = lapsedHandoffs(db, now),
                .bulks = runningBulks(db),
                .lastEvent = lastEvent,
                .eventsToIndex = lastEvent - readMeta(db, Meta::IndexedEvent),
                .eventsToDiagnose = lastEvent - readMeta(db, Meta::DiagnosedEvent),
                .purge = isPurgeDue(db),
                .deliveries = areDeliveriesDue(context),
                .digests = asksAboutDigests && areDigestsDue(context),
                .retention = isRetentionDue(context)};
    // Whoever makes only the look-ups that were asked for has no use for the plans of all the others.
    due.lookUpSweep = std::ranges::any_of(unfinishedSweeps(db), [this](const LookUpSweep& sweep) {
        return !onlyAskedLookUps || sweep.kind == SweepKind::Ask;
    });
    for (const auto& [id, flow] : context.transaction().flows.all(db)) {
        // Also without a target, so that a job whose target was removed is cleared away.
        if (!flow.paused && !itemsToSend(db, id, now, 1).empty()) {
            due.sends.append_range(itemsToSend(db, id, now, roomToSend(db, flow, now)));
        }
        if (flow.policy.lookUp.exists()) {
            const int room = std::min(lookUpsListed, readCounters(db, id).lookUpsLeft(flow.policy.lookUp, now));
            due.lookUps.append_range(itemsToLookUp(db, id, onlyAskedLookUps ? Instant() : now, room));
            due.askedLookUps += countAskedLookUps(db, id);
        }
    }
    return due;
}

TakeSends::Result TakeSends::handle(Context& context) const {
    Result orders;
    for (const ItemId id : items) {
        StoredDossier dossier(context.transaction(), id);
        const Flow& flow = context.flow(dossier->item.flowId);
        if (withinConcurrency && roomToSend(context.db(), flow, context.now()) == 0) {
            continue;
        }
        const Actor asker{.name = dossier->item.sendBy, .role = Role::Automation};
        const std::optional<TargetMode> mode = startSend(*dossier, randomId(), context.occasion(flow));
        dossier.save();
        if (mode) {
            orders.push_back(
                {.subject = CallSubject::of(flow, *dossier),
                 .ticket = mode == TargetMode::Direct ? std::optional(dossier->latestTicket()) : std::nullopt,
                 .asker = asker});
        }
    }
    return orders;
}

SentItem SentItem::of(const Context& context, Dossier& dossier) {
    const Payload* reply = dossier.payload(PayloadRole::Reply);
    return {.view = context.view(dossier), .reply = reply == nullptr ? std::nullopt : std::optional(reply->envelope)};
}

SentItem FinishSend::handle(Context& context) const {
    StoredDossier dossier(context.transaction(), order.subject.item.id);
    // The flow as it was when the send began, since that is the target whose codes these are.
    const Report report = finishSend(*dossier, order.ticket, reply,
                                     {.flow = order.subject.flow, .actor = order.asker.name, .now = context.now()});
    dossier.save();
    countFailures(context, order.subject.flow, report);
    return SentItem::of(context, *dossier);
}

Nothing LapseHandoffs::handle(Context& context) const {
    for (const ItemId id : items) {
        StoredDossier dossier(context.transaction(), id);
        lapseHandoff(*dossier, context.occasion(context.flow(dossier->item.flowId)));
        dossier.save();
    }
    return {};
}

} // namespace oncebook
