#include "ledger/requests/bulks.h"
#include "cli/local_workers.h"
#include "core/filter_syntax.h"
#include "core/wording.h"

namespace oncebook::cli {

namespace {

BulkId bulkIn(const Invocation& call) {
    return BulkId{form::readInteger({.text = call.argument(0)}, 1, std::numeric_limits<qint64>::max())};
}

Exit previewBulk(Invocation& call) {
    lapseHandoffs(call.ledger());
    const auto action = parseEnum<Action>(call.argument(0).replace(u'-', u'_'));
    const BulkPreview preview = call.ledger().call(
        PreviewBulk{.action = action, .filter = FilterText::local(call.argumentsFrom(1).join(u' '))});
    call.show(preview, [&] {
        std::vector<QStringList> rows{{QString::number(preview.count), "in the set for “" + nameOf(action) + "”"}};
        for (const Money& money : preview.amounts) {
            rows.push_back({"", "worth " + formatMoney(money)});
        }
        for (const BulkDestination& each : preview.destinations) {
            const QString where = each.mode ? ", sent to " + each.target : ", left for the automation's next claim";
            rows.push_back(
                {QString::number(each.count), "of " + each.flow + (action == Action::Rerun ? where : QString())});
        }
        for (const LeftOut& each : preview.leftOut) {
            rows.push_back({QString::number(each.count), "left out: " + outcomeText(each.reason)});
        }
        say(formatTable(rows)
            + QString("\n\nNothing is decided yet. To go ahead: oncebook bulk start %1 --note 'Why'")
                  .arg(static_cast<qint64>(preview.id)));
    });
    return Exit::Ok;
}

Exit showBulk(const Invocation& call, const BulkView& view) {
    call.show(view, [&] {
        std::vector<QStringList> rows;
        for (const Tally tally : valuesOf<Tally>()) {
            if (view.tally[tally] > 0) {
                rows.push_back({QString::number(view.tally[tally]), nameOf(tally),
                                "oncebook list " + writeTerm(BulkPart{view.bulk.id, tally})});
            }
        }
        say(QString("Bulk decision %1 (%2) is %3.\n")
                .arg(static_cast<qint64>(view.bulk.id))
                .arg(nameOf(view.bulk.action), nameOf(view.bulk.status))
            + formatTable(rows));
    });
    return Exit::Ok;
}

Exit startBulk(Invocation& call) {
    StartBulk request{
        .id = bulkIn(call), .note = call.text("note"), .assignee = call.text("assignee"), .trial = call.has("try-one")};
    if (const std::optional<qint64> pace = call.number("per-minute", 1, mostSendsPerMinute)) {
        request.perMinute = static_cast<int>(*pace);
    }
    const BulkView started = call.ledger().call(request);
    if (call.has("no-wait")) {
        return showBulk(call, started);
    }
    LocalWorkers workers(call);
    workers.onStop = [&] { call.ledger().post(StopBulk{request.id}, {}, [](const Reply<StopBulk>&) {}); };
    workers.drive(request.id);
    workers.waitUntilIdle();
    const BulkView ended = call.ledger().call(GetBulk{request.id});
    showBulk(call, ended);
    if (ended.tally[Tally::Unknown] > 0) {
        return Exit::NeedsReview;
    }
    if (ended.tally[Tally::Paused] > 0) {
        return Exit::Paused;
    }
    return ended.tally[Tally::Failed] > 0 ? Exit::Failed : workers.exitCode();
}

Exit listBulks(Invocation& call) {
    const BulkList list = call.ledger().call(ListBulks{});
    call.show(list, [&] {
        std::vector<QStringList> rows{{"NUMBER", "WHEN", "WHO", "ACTION", "STATUS", "ITEMS", "DONE", "NOTE"}};
        for (const BulkView& each : list.bulks) {
            rows.push_back({QString::number(static_cast<qint64>(each.bulk.id)), formatTime(each.bulk.createdAt),
                            each.bulk.actor, nameOf(each.bulk.action),
                            each.interrupted ? QString("interrupted") : nameOf(each.bulk.status),
                            QString::number(each.size()), QString::number(each.tally[Tally::Done]), each.bulk.note});
        }
        say(formatTable(rows));
    });
    return Exit::Ok;
}

} // namespace

std::vector<Command> bulkCommands() {
    return {
        {.name = "bulk preview",
         .arguments = "ACTION FILTER ...",
         .summary = "Freeze the items that match, and show what a decision would do to them.",
         .details = "Items that arrive or change after the preview are untouched.",
         .example = "oncebook bulk preview rerun batch:restock-0102 state:received,failed",
         .run = previewBulk},
        {.name = "bulk start",
         .arguments = "NUMBER",
         .summary = "Carry out a previewed decision, or go on with a stopped one.",
         .details = "Ctrl+C stops it after the sends under way. After a crash, start it again: nothing is "
                    "repeated.\nExits 12 if any send ended unknown, else 13 if any failed.",
         .options = {{"note", "TEXT", "Why. Required the first time."},
                     {"per-minute", "N", "The pace of sends. Default: 120."},
                     {"try-one", nullptr, "Stop after one item."},
                     {"assignee", "NAME", "For assign."},
                     {"no-wait", nullptr, "Leave it to a worker."}},
         .example = "oncebook bulk start 12 --note 'The supplier is back' --try-one",
         .run = startBulk},
        {.name = "bulk stop",
         .arguments = "NUMBER",
         .summary = "Stop a bulk decision, whichever process is running it.",
         .example = "oncebook bulk stop 12",
         .run = [](Invocation& call) { return showBulk(call, call.ledger().call(StopBulk{bulkIn(call)})); }},
        {.name = "bulk show",
         .arguments = "NUMBER",
         .summary = "Show a bulk decision's tally.",
         .example = "oncebook bulk show 12",
         .run = [](Invocation& call) { return showBulk(call, call.ledger().call(GetBulk{bulkIn(call)})); }},
        {.name = "bulk list",
         .arguments = "",
         .summary = "List the latest bulk decisions.",
         .example = "oncebook bulk list",
         .run = listBulks},
    };
}

} // namespace oncebook::cli
