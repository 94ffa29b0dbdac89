#include "ledger/requests/summaries.h"

#include "ledger/context.h"
#include "store/counter_rows.h"
#include "store/incident_rows.h"
#include "store/meta_rows.h"
#include "store/queue_counts.h"
#include "store/worker_rows.h"

namespace oncebook {

namespace {
void addWorkload(Workload& total, const Workload& more) {
    total.states += more.states;
    total.queues += more.queues;
    total.attention += more.attention;
    total.lastActivity = std::max(total.lastActivity, more.lastActivity);
    if (more.oldestWait) {
        total.oldestWait = std::min(total.oldestWait.value_or(Instant::max()), *more.oldestWait);
    }
}
} // namespace

Changes ReadChanges::handle(Context& context) const {
    const QString latest = QString::number(readMeta(context.db(), Meta::Changes));
    return {.cursor = latest, .changed = latest != cursor, .now = context.now()};
}

Summary GetSummary::handle(Context& context) {
    Summary summary{.incidents = countOpenIncidents(context.db(), context.inFlows("flow_id")),
                    .workers = runningWorkers(context.db(), context.now()),
                    .rejections = readRejections(context.db()),
                    .alerts = context.db().value<qint64>(
                        Sql("SELECT count(*) FROM alerts WHERE archived = 0 AND closed_at IS NULL AND severity <> "
                            "'info' AND acknowledged_by IS NULL AND coalesce(silenced_until, 0) <= ? AND ",
                            context.now())
                        + visibleAlerts(context)),
                    .undelivered = findChannelTrouble(context),
                    .flowsVersion = readMeta(context.db(), Meta::Flows)};
    if (const qint64 at = readMeta(context.db(), Meta::BackedUpAt); at != 0) {
        summary.backedUpAt = Instant(Duration(at));
    }
    std::erase_if(summary.rejections,
                  [&context](const Rejections& each) { return !context.actor().reaches(each.flow); });
    if (!context.seesContent()) {
        for (Rejections& each : summary.rejections) {
            each.lastDetail.clear();
        }
    }
    const std::vector<TallyRow> tallies = flowTallies(context.db());
    const std::map<FlowId, QueueCounts> queues = countQueues(context.transaction(), tallies);
    std::map<FlowId, Workload> loads;
    for (const TallyRow& tally : tallies) {
        const QueueCounts& counts = queues.at(FlowId{tally.owner});
        loads[FlowId{tally.owner}] = {.states = tally.states,
                                      .queues = counts.queues,
                                      .attention = counts.attention,
                                      .oldestWait = counts.oldestWait,
                                      .lastActivity = tally.lastAt};
    }
    for (const auto& [id, flow] : context.transaction().flows.all(context.db())) {
        if (!context.actor().reaches(flow.name)) {
            continue;
        }
        summary.flows.push_back({.name = flow.name,
                                 .paused = flow.paused,
                                 .load = loads[id],
                                 .missingSince = missedDeadline(context.db(), flow, context.now())});
        addWorkload(summary.total, loads[id]);
    }
    for (const Incident& loop : readRunningLoops(context.transaction(), context.inFlows("flow_id"), 3)) {
        summary.loops.push_back(IncidentView::of(context.shown(loop)));
    }
    std::ranges::sort(summary.flows, {}, [](const FlowHealth& flow) { return folded(flow.name); });
    return summary;
}

Outcomes GetOutcomes::handle(Context& context) const {
    const QTimeZone timeZone = zoneNamed(zone);
    const QDate today = QDateTime::fromMSecsSinceEpoch(millisecondsOf(context.now()), timeZone).date();
    Outcomes outcomes;
    std::vector<qint64> firstSlots;
    for (QDate day = today.addDays(1 - checkedPageSize(days, "days")); day <= today.addDays(1); day = day.addDays(1)) {
        firstSlots.push_back(timeSlotOf(instantOf(day.startOfDay(timeZone))));
        outcomes.days.push_back({.date = day.toString(Qt::ISODate)});
    }
    // These are not kept by flow.
    for (const TallyRow& tally : context.actor().flows.isEmpty()
                                     ? timeTallies(context.db(), Instant(timeSlot * firstSlots.front()))
                                     : std::vector<TallyRow>()) {
        outcomes.days.at(std::ranges::upper_bound(firstSlots, tally.owner) - firstSlots.begin() - 1).states +=
            tally.states;
    }
    // Tomorrow only marks where today ends.
    outcomes.days.pop_back();
    return outcomes;
}

BatchView batchView(const Context& context, const TallyRow& tally) {
    return {.flow = context.flow(FlowId{tally.owner}).name,
            .batch = tally.batch,
            .expected = tally.states.total(),
            .states = tally.states,
            .stuck = countStuckInBatch(context.transaction(), tally),
            .lastActivity = tally.lastAt};
}

BatchList ListBatches::handle(Context& context) const {
    BatchList list;
    for (const TallyRow& tally : batchTallies(context.db(), context.inFlows("owner"), checkedPageSize(limit))) {
        list.batches.push_back(batchView(context, tally));
    }
    return list;
}

} // namespace oncebook
