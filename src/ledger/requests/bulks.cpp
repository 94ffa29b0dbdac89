#include "ledger/requests/bulks.h"

#include "ledger/context.h"
#include "ledger/requests/decisions.h"
#include "store/bulk_rows.h"
#include "store/job_rows.h"
#include "store/worker_rows.h"

namespace oncebook {

namespace {

/// Keeps each step's hold on the write lock to a few milliseconds.
constexpr int decisionsPerStep = 200;
constexpr Duration waitForRoom = 20ms;

BulkRecord bulkNumbered(const Context& context, BulkId id) {
    // One may span flows, so a token that is limited sees only its own.
    if (std::optional<BulkRecord> bulk = findBulk(context.db(), id);
        bulk && (context.actor().flows.isEmpty() || bulk->actor == context.actor().name)) {
        return *bulk;
    }
    throw Failure(Problem::NotFound,
                  Text::tr("There is no bulk decision %1. A preview lasts a day.").arg(static_cast<qint64>(id)));
}

BulkView bulkView(const Context& context, const BulkRecord& bulk) {
    return {.bulk = bulk,
            .tally = countMembers(context.db(), bulk.id, context.now()),
            .interrupted = bulk.isInterrupted(context.now(), !runningWorkers(context.db(), context.now()).empty())};
}

BulkView changeBulk(const Context& context, const BulkRecord& before, const BulkRecord& after, Act act) {
    updateBulk(context.db(), before, after);
    context.log({.subject = Subject::Bulk, .key = after.filter, .action = {act}, .note = after.note, .bulk = after.id});
    return bulkView(context, after);
}

bool isTargetBusy(const Context& context, const BulkMember& member) {
    const Flow& flow = context.flow(StoredDossier(context.transaction(), member.item)->item.flowId);
    return roomToSend(context.db(), flow, context.now()) == 0;
}

/// Returns whether the decision was applied.
bool decideMember(const Context& context, const BulkRecord& bulk, const BulkMember& member) {
    Context asStarter(context.transaction(), {.name = bulk.actor, .role = bulk.role});
    const Item item = StoredDossier(context.transaction(), member.item)->item;
    const Decide decide{
        .decisionId = randomId(),
        .flow = context.flow(item.flowId).name,
        .key = item.key,
        .decision = {.action = bulk.action, .version = member.version, .note = bulk.note, .assignee = bulk.assignee},
        .bulk = bulk.id};
    const DecisionOutcome outcome = decide.handle(asStarter).outcome;
    settleMember(context.db(), bulk.id, member.item, tallyOf(bulk.action, outcome, item, context.now()), outcome);
    return outcome == DecisionOutcome::Applied;
}

} // namespace

BulkView StartBulk::handle(Context& context) const {
    const BulkRecord before = bulkNumbered(context, id);
    if (before.status == BulkStatus::Finished) {
        return bulkView(context, before);
    }
    BulkRecord bulk = before;
    if (before.status == BulkStatus::Preview) {
        bulk.note = checkedNote(note);
        bulk.assignee = checkedLabel(assignee, "assignee");
    }
    bulk.perMinute = perMinute.value_or(before.perMinute);
    if (bulk.perMinute < 1 || bulk.perMinute > mostSendsPerMinute) {
        throw badRequest(Text::tr("This must be a whole number from %1 to %2.").arg(1).arg(mostSendsPerMinute))
            .at("per_minute");
    }
    bulk.actor = context.actor().name;
    bulk.role = context.actor().role;
    bulk.status = BulkStatus::Running;
    bulk.trial = trial;
    requeuePausedMembers(context.db(), id);
    bulk.nextAt = std::min(bulk.nextAt, context.now() + (Duration(1min) / bulk.perMinute));
    return changeBulk(context, before, bulk, Act::Start);
}

BulkView StopBulk::handle(Context& context) const {
    const BulkRecord before = bulkNumbered(context, id);
    if (before.status != BulkStatus::Running) {
        return bulkView(context, before);
    }
    BulkRecord bulk = before;
    bulk.status = BulkStatus::Stopped;
    return changeBulk(context, before, bulk, Act::Stop);
}

BulkView GetBulk::handle(Context& context) const {
    return bulkView(context, bulkNumbered(context, id));
}

BulkList ListBulks::handle(Context& context) const {
    BulkList list;
    for (const BulkRecord& bulk :
         readBulks(context.db(), context.actor().flows.isEmpty() ? QString() : context.actor().name,
                   checkedPageSize(limit))) {
        list.bulks.push_back(bulkView(context, bulk));
    }
    return list;
}

BulkStep AdvanceBulk::handle(Context& context) const {
    const BulkRecord before = bulkNumbered(context, id);
    if (before.status != BulkStatus::Running) {
        return {};
    }
    // The pace is kept in the ledger, so it holds however many processes are working on this.
    const Duration interval = Duration(1min) / before.perMinute;
    if (const Duration early = before.nextAt - context.now(); early > 0ms && early <= interval) {
        return {.running = true, .wait = early};
    }

    BulkRecord bulk = before;
    BulkStep step;
    for (const BulkMember& member : waitingMembers(context.db(), id, decisionsPerStep)) {
        if (bulk.action == Action::Rerun && isTargetBusy(context, member)) {
            step.wait = waitForRoom;
            break;
        }
        if (!decideMember(context, bulk, member)) {
            continue;
        }
        if (bulk.action == Action::Rerun) {
            step.sends = TakeSends{.items = {member.item}}.handle(context);
        }
        if (!step.sends.empty()) {
            step.wait = interval;
            bulk.nextAt = context.now() + interval;
        }
        bulk.status = bulk.trial ? BulkStatus::Stopped : bulk.status;
        if (bulk.trial || !step.sends.empty()) {
            break;
        }
    }
    if (waitingMembers(context.db(), id, 1).empty()) {
        const bool heldUp = countMembers(context.db(), id, context.now())[Tally::Paused] > 0;
        bulk.status = heldUp ? BulkStatus::Stopped : BulkStatus::Finished;
    }
    updateBulk(context.db(), before, bulk);
    step.running = bulk.status == BulkStatus::Running;
    return step;
}

} // namespace oncebook
