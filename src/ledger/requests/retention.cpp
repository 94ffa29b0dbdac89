#include "ledger/requests/retention.h"

#include "core/decision_rules.h"
#include "core/period.h"
#include "core/retry_rules.h"
#include "ledger/context.h"
#include "ledger/ledger.h"
#include "store/counter_rows.h"
#include "store/forgetting.h"
#include "store/item_table.h"

namespace oncebook {

namespace {

constexpr int itemsClearedPerStep = 2000;
constexpr int itemsSweptPerStep = 500;
constexpr qint64 usualPayloadBytes = 1000;

/// The last of the next so many ids in the flow, or of fewer if their payloads are large. None, if they reach its end.
std::optional<ItemId> endOfStretch(Connection& db, FlowId flow, ItemId after, int length) {
    qint64 bytesLeft = length * usualPayloadBytes;
    for (Rows rows =
             db.query("SELECT id, (SELECT sum(length(body)) FROM payloads p WHERE p.item_id = i.id) FROM items i "
                      "INDEXED BY items_flow WHERE flow_id = ? AND id > ? ORDER BY id LIMIT ?",
                      flow, after, length);
         rows.next();) {
        const auto id = rows.take<ItemId>();
        bytesLeft -= rows.take<qint64>();
        if (--length == 0 || bytesLeft < 0) {
            return id;
        }
    }
    return std::nullopt;
}

std::vector<Item> itemsInStretch(Connection& db, FlowId flow, ItemId after, std::optional<ItemId> last,
                                 const Sql& condition) {
    return ItemTable::select(db, Sql("i INDEXED BY items_flow WHERE flow_id = ? AND id > ? AND id <= ? AND ", flow,
                                     after, last.value_or(ItemId{std::numeric_limits<qint64>::max()}))
                                     + condition);
}

const Flow* flowDueForSweep(const Context& context) {
    for (const auto& [id, flow] : context.transaction().flows.all(context.db())) {
        const Duration shortest = std::min(flow.policy.keepPayloads.value_or(Duration::max()),
                                           flow.policy.keepKeys.value_or(Duration::max()));
        if (shortest != Duration::max()
            && abs(context.now() - readCounters(context.db(), id).sweptAt) >= std::min<Duration>(shortest / 10, 24h)) {
            return &flow;
        }
    }
    return nullptr;
}

} // namespace

ItemView ErasePayload::handle(Context& context) const {
    const Flow& itsFlow = context.flow(flow);
    const Item item =
        StoredDossier(context.transaction(), itsFlow.id, keyForLookUp(itsFlow, key, date, context.now()))->item;
    const QString why = checkedNote(note);
    if (!item.exists()) {
        throw Failure(Problem::NotFound,
                      Text::tr("The flow %1 has never seen the key “%2”.").arg(itsFlow.name, item.key.text()));
    }
    if (item.sendAt || item.handoffUntil || item.isLive(context.now())) {
        throw Failure(Problem::Conflict,
                      Text::tr("It is being sent, or is about to be. Wait for that, or dismiss it first."));
    }
    eraseContent(context.transaction(), {item}, context.actor().name, why);
    context.db().scrubAfterCommit();
    context.log({.flow = itsFlow.name, .key = item.key.text(), .action = {Act::Erase}, .note = why});
    return context.view(StoredDossier(context.transaction(), item.id)->item);
}

Clearing PreviewClearing::handle(Context& context) const {
    Clearing clearing{.at = context.now()};
    for (Rows rows = context.db().stream("SELECT id, amount, currency, state = 'done', " + mayBeForgotten(context.now())
                                         + Sql(" FROM items i WHERE flow_id = ?", context.flow(name).id));
         rows.next();) {
        Money money;
        clearing.lastItem = std::max(clearing.lastItem, rows.take<ItemId>());
        rows.read(money.amount, money.currency);
        const auto isDone = rows.take<bool>();
        const auto goes = rows.take<bool>();
        ++(goes ? clearing.closed : clearing.kept);
        addTo(clearing.amounts, goes && isDone ? money : Money());
    }
    return clearing;
}

ClearedStep ClearHistory::handle(Context& context) const {
    Connection& db = context.db();
    const Flow& flow = context.flow(name);
    const QString why = checkedNote(note);
    if (confirm.trimmed() != flow.name) {
        throw badRequest(Text::tr("To clear its history, type the flow's name exactly: %1").arg(flow.name));
    }
    std::optional<ItemId> end = endOfStretch(db, flow.id, after, itemsClearedPerStep);
    end = end < lastItem ? end : std::nullopt;
    const std::vector<Item> items =
        itemsInStretch(db, flow.id, after, end.value_or(lastItem),
                       mayBeForgotten(context.now()) + Sql(" AND i.state_since <= ?", previewedAt));
    forgetItems(context.transaction(), items);
    if (!end) {
        db.execute("UPDATE flow_counters SET highest = NULL, latest = NULL WHERE flow_id = ?", flow.id);
        db.execute("DELETE FROM seen_files WHERE flow_id = ?", flow.id);
    }
    context.log({.subject = Subject::Flow,
                 .flow = flow.name,
                 .action = {Act::Forget},
                 .note = why,
                 .changes = {{.name = "forgotten", .after = QString::number(items.size())}}});
    return {std::ssize(items), end};
}

qint64 clearWholeHistory(Ledger& ledger, ClearHistory request) {
    for (qint64 forgotten = 0;;) {
        const ClearedStep step = ledger.call(request);
        forgotten += step.forgotten;
        if (!step.next) {
            return forgotten;
        }
        request.after = *step.next;
    }
}

UpkeepProgress ApplyRetention::handle(Context& context) {
    const Flow* flow = flowDueForSweep(context);
    if (flow == nullptr) {
        return {};
    }
    Connection& db = context.db();
    const Instant now = context.now();
    FlowCounters counters = readCounters(db, flow->id);
    const std::optional<ItemId> end = endOfStretch(db, flow->id, counters.sweptItem, itemsSweptPerStep);
    if (const std::optional<Duration> keep = flow->policy.keepKeys) {
        forgetItems(context.transaction(),
                    itemsInStretch(db, flow->id, counters.sweptItem, end, isPastKeeping(now, now - *keep)));
    }
    if (const std::optional<Duration> keep = flow->policy.keepPayloads) {
        eraseContent(context.transaction(),
                     itemsInStretch(db, flow->id, counters.sweptItem, end, hasContentPastKeeping(now, now - *keep)),
                     ledgerActor, "keep_payloads=" + formatDuration(*keep));
    }
    counters.sweptItem = end.value_or(ItemId{});
    counters.sweptAt = end ? counters.sweptAt : now;
    writeCounters(db, counters);
    return {.caughtUp = false};
}

bool isRetentionDue(const Context& context) {
    return flowDueForSweep(context) != nullptr;
}

} // namespace oncebook
