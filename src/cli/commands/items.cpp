#include "cli/local_workers.h"
#include "core/event_wording.h"
#include "core/limits.h"
#include "core/wording.h"
#include "ledger/requests/item_detail.h"
#include "ledger/requests/item_lists.h"
#include "ledger/requests/summaries.h"

#include <ranges>

namespace oncebook::cli {

namespace {

Exit listItems(Invocation& call) {
    lapseHandoffs(call.ledger());
    ListItems request{
        .query = ItemQuery{.filter = FilterText::local(call.argumentsFrom(0).join(u' ')),
                           .sort = call.has("sort") ? parseEnum<SortColumn>(call.text("sort")) : SortColumn::Created,
                           .descending = !call.has("ascending")},
        .cursor = call.text("cursor")};
    if (call.has("count")) {
        const ItemCount count = call.ledger().call(CountItems{request.query.filter});
        call.show(count, [&] { say(QString::number(count.count)); });
        return Exit::Ok;
    }
    const qint64 wanted = call.number("limit", 1, limits::bulkSize).value_or(request.limit);
    ItemPage all;
    do {
        request.limit = static_cast<int>(std::min<qint64>(limits::pageSize, wanted - std::ssize(all.items)));
        ItemPage page = call.ledger().call(request);
        all.items.append_range(page.items | std::views::as_rvalue);
        all.nextCursor = request.cursor = page.nextCursor;
    } while (!all.nextCursor.isEmpty() && std::ssize(all.items) < wanted);

    call.show(all, [&] {
        std::vector<QStringList> rows{
            {"FLOW", "KEY", "STATE", "ATTEMPTS", "REFUSED", "AMOUNT", "UPDATED", "REFERENCE OR ERROR"}};
        for (const ItemRow& row : all.items) {
            const Item& item = row.view.item;
            rows.push_back({row.view.flow, item.key.text(), formatStanding(row.view), QString::number(item.attempts),
                            QString::number(item.duplicates), formatMoney(item.money), formatTime(item.updatedAt),
                            item.error.isEmpty() ? item.externalId : shortened(item.error, 70)});
        }
        say(formatTable(rows));
        if (!all.nextCursor.isEmpty()) {
            complain("There are more. Raise --limit, or go on with --cursor " + all.nextCursor);
        }
    });
    return Exit::Ok;
}

void printDetail(const ItemDetail& detail) {
    const Item& item = detail.view.item;
    std::vector<QStringList> facts{{"flow", detail.view.flow},
                                   {"key", item.key.text()},
                                   {"state", formatStanding(detail.view)},
                                   {"version", QString::number(item.version)},
                                   {"revision", QString::number(item.revision)},
                                   {"attempts", QString::number(item.attempts)},
                                   {"refused claims", QString::number(item.duplicates)},
                                   {"external id", item.externalId},
                                   {"settled by", item.settledBy},
                                   {"holder", item.holder},
                                   {"assignee", item.assignee},
                                   {"amount", formatMoney(item.money)},
                                   {"source", item.source},
                                   {"run", item.run},
                                   {"batch", item.batch},
                                   {"error", item.error},
                                   {"payload", QString::fromUtf8(detail.payload.bytes())},
                                   {"changed payload", QString::fromUtf8(detail.changedPayload.bytes())},
                                   {"data", QString::fromUtf8(detail.view.data.bytes())}};
    for (const IncidentView& incident : detail.incidents) {
        facts.push_back({QString("incident %1").arg(static_cast<qint64>(incident.id)),
                         nameOf(incident.kind) + ": " + incident.evidence});
    }
    std::erase_if(facts, [](const QStringList& fact) { return fact.last().isEmpty(); });
    std::vector<QStringList> history;
    for (const Event& event : detail.history) {
        const EventText text = eventText(event);
        history.push_back({formatTime(event.at), event.actor, (QStringList{text.headline} + text.details).join(" · ")});
    }
    say(formatTable(facts) + "\n\n" + formatTable(history));
}

Exit showItem(Invocation& call) {
    lapseHandoffs(call.ledger());
    const ItemDetail detail = call.ledger().call(
        GetItem{.flow = call.argument(0), .key = Key::parse(call.argument(1)), .date = call.text("date")});
    call.show(detail, [&] { printDetail(detail); });
    return Exit::Ok;
}

void sayWhatIsAmiss(const Summary& summary) {
    for (const FlowHealth& flow : summary.flows) {
        if (flow.missingSince) {
            say(flow.name + " expected work by " + formatTime(*flow.missingSince) + ", and none has come.");
        }
    }
    if (summary.backedUpAt) {
        say("This ledger is a backup, and has forgotten every claim after " + formatTime(*summary.backedUpAt)
            + ". Reconcile each flow before you resume it.");
    }
    for (const ChannelTrouble& each : summary.undelivered) {
        say(oneLine("Alerts are not reaching " + each.channel + ": "
                    + (each.error.isEmpty() ? "no worker is sending them" : each.error)));
    }
    for (const IncidentView& loop : summary.loops) {
        say(oneLine(QString("A loop in %1. %2 To stop it: oncebook incident pause %3")
                        .arg(loop.flow, loop.evidence, QString::number(static_cast<qint64>(loop.id)))));
    }
    for (const Rejections& each : summary.rejections) {
        say(oneLine(
            QString("%1 has refused events (%2): %3.").arg(each.flow, nameOf(each.reason), QString::number(each.count))
            + (each.lastDetail.isEmpty() ? QString() : " The last: " + each.lastDetail)));
    }
}

Exit showStatus(Invocation& call) {
    lapseHandoffs(call.ledger());
    const Summary summary = call.ledger().call(GetSummary{});
    call.show(summary, [&] {
        std::vector<QStringList> rows{
            {"FLOW", "STUCK", "REVIEW", "FAILED", "CHANGED", "OVERDUE", "ITEMS", "LAST ACTIVITY"}};
        for (const FlowHealth& flow : summary.flows) {
            QStringList& row = rows.emplace_back(QStringList{flow.name + (flow.paused ? " (paused)" : "")});
            for (const qint64 count : flow.load.queues.counts) {
                row << QString::number(count);
            }
            row << QString::number(flow.load.states.total())
                << (flow.load.lastActivity ? formatTime(*flow.load.lastActivity) : QString());
        }
        say(formatTable(rows)
            + QString("\n\nNeed a person: %1. Workers running: %2.")
                  .arg(summary.total.attention)
                  .arg(summary.workers.size()));
        sayWhatIsAmiss(summary);
    });
    return Exit::Ok;
}

Exit listBatches(Invocation& call) {
    const BatchList list = call.ledger().call(ListBatches{});
    call.show(list, [&] {
        std::vector<QStringList> rows{
            {"FLOW", "BATCH", "EXPECTED", "DONE", "UNKNOWN", "FAILED", "RUNNING", "NOT STARTED", "DISMISSED"}};
        for (const BatchView& batch : list.batches) {
            QStringList& row = rows.emplace_back(QStringList{batch.flow, batch.batch});
            for (const qint64 count :
                 {batch.expected, batch.states[State::Done], batch.uncertain(), batch.states[State::Failed],
                  batch.running(), batch.states[State::Received], batch.states[State::Dismissed]}) {
                row << QString::number(count);
            }
        }
        say(formatTable(rows));
    });
    return Exit::Ok;
}

} // namespace

std::vector<Command> itemCommands() {
    return {
        {.name = "list",
         .arguments = "[FILTER ...]",
         .summary = "List the items that match a filter, newest first.",
         .details = "A filter is terms such as state:stuck, flow:NAME, key:EXACT, key:PREFIX*, batch:NAME, age:>2h, "
                    "amount:>=100,\n"
                    "payload.city:Seoul, and free text. Negate after two dashes: -- -state:done. Quote spaces: "
                    "'key:\"Order (1)\"'.",
         .options = {{"limit", "N", "Default: 100."},
                     {"cursor", "CURSOR", "Go on from an earlier list."},
                     {"sort", "COLUMN", "created, updated, key, amount, attempts and others."},
                     {"ascending", nullptr, "Oldest or smallest first."},
                     {"count", nullptr, "Print only how many match."}},
         .example = "oncebook list state:needs_review flow:supplier-order",
         .run = listItems},
        {.name = "show",
         .arguments = "FLOW KEY",
         .summary = "Show one item, with its payload and history.",
         .options = {{"date", "DATE", "For a flow with a period, unless KEY ends with it."}},
         .example = "oncebook show supplier-order SO-4821",
         .run = showItem},
        {.name = "status",
         .arguments = "",
         .summary = "Count what needs a person, flow by flow.",
         .example = "oncebook status",
         .run = showStatus},
        {.name = "batches",
         .arguments = "",
         .summary = "Show how far each batch got, unfinished ones first.",
         .example = "oncebook batches",
         .run = listBatches},

    };
}

} // namespace oncebook::cli
