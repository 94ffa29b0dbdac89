#include "cli/local_workers.h"
#include "core/limits.h"
#include "core/wording.h"
#include "ledger/requests/decisions.h"
#include "ledger/requests/item_detail.h"

namespace oncebook::cli {

namespace {

qint64 currentVersion(Ledger& ledger, const GetItem& item) {
    try {
        return ledger.call(item).view.item.version;
    } catch (const Failure& failure) {
        if (failure.problem() != Problem::NotFound) {
            throw;
        }
        return 0;
    }
}

Exit decide(Invocation& call) {
    lapseHandoffs(call.ledger());
    const GetItem item{.flow = call.argument(1), .key = Key::parse(call.argument(2)), .date = call.text("date")};
    // Without the version, a second call would see the item as the first left it, and so be another decision.
    if (call.has("decision-id") && !call.has("version")) {
        throw UsageError("--decision-id needs --version.");
    }
    Decision decision{.action = parseEnum<Action>(call.argument(0).replace(u'-', u'_')),
                      .note = call.required("note"),
                      .externalId = call.text("external-id"),
                      .assignee = call.text("assignee")};
    const std::optional<qint64> version = call.number("version", 0, std::numeric_limits<qint64>::max());
    decision.version = version ? *version : currentVersion(call.ledger(), item);
    DecisionResult result =
        call.ledger().call(Decide{.decisionId = call.has("decision-id") ? call.text("decision-id") : randomId(),
                                  .flow = item.flow,
                                  .key = item.key,
                                  .date = item.date,
                                  .decision = decision});
    if (!result.applied() || !result.item) {
        call.show(result, [&] { complain(nameOf(result.outcome) + ": " + result.detail); });
        return Exit::Refused;
    }

    Exit code = Exit::Ok;
    if (decision.action == Action::Rerun && result.item->item.isQueued() && !call.has("no-send")) {
        LocalWorkers workers(call);
        workers.sendNow(result.item->item.id);
        workers.waitUntilIdle();
        result.item = call.ledger().call(item).view;
        code = std::max(workers.exitCode(), exitFor(result.item->item.state));
    }
    call.show(result, [&] {
        const Item& now = result.item->item;
        QString line = "applied: the item is " + formatStanding(*result.item);
        if (decision.action == Action::Rerun && now.state == State::Received) {
            line += now.sendAt ? ". A worker will send it." : ". It waits for the automation's next claim.";
        }
        say(oneLine(decision.action != Action::Rerun || now.error.isEmpty() || now.state == State::Received
                        ? line
                        : line + ". " + now.error));
    });
    return code;
}

Exit showLog(Invocation& call) {
    const DecisionPage page = call.ledger().call(
        ListDecisions{.flow = call.text("flow"),
                      .text = call.argumentsFrom(0).join(u' '),
                      .cursor = call.number("cursor", 1, std::numeric_limits<qint64>::max()),
                      .limit = static_cast<int>(call.number("limit", 1, limits::pageSize).value_or(100))});
    call.show(page, [&] {
        std::vector<QStringList> rows{{"ENTRY", "WHEN", "WHO", "ACTION", "OUTCOME", "FLOW", "KEY", "NOTE"}};
        for (const DecisionRecord& each : page.decisions) {
            QString note = each.note;
            for (const SettingChange& change : each.changes) {
                note += u' ' + change.name + u'=' + change.after;
            }
            const QString subject = each.subject == Subject::Item ? QString() : nameOf(each.subject) + u' ';
            rows.push_back({QString::number(each.id), formatTime(each.at), each.actor, subject + each.action.text(),
                            nameOf(each.outcome), each.flow, each.key, note.trimmed()});
        }
        say(formatTable(rows));
        if (page.nextCursor) {
            complain(QString("There are more. Go on with --cursor %1").arg(*page.nextCursor));
        }
    });
    return Exit::Ok;
}

} // namespace

std::vector<Command> decideCommands() {
    return {
        {.name = "decide",
         .arguments = "ACTION FLOW KEY",
         .summary = "Make a decision about one item. Exits 17 if it is refused.",
         .details =
             "Actions: happened, not_happened (you confirm that the run had ended before you looked), rerun, handled,\n"
             "hold, release, dismiss, accept_change, ignore_change, note, assign, reopen, repeat.\n"
             "A rerun is sent at once if the flow has a target, and exits 12 or 13 if it ends unknown or failed.",
         .options = {{"note", "TEXT", "Why. Required."},
                     {"external-id", "ID", "The other side's reference."},
                     {"assignee", "NAME", "For assign."},
                     {"date", "DATE", "For a flow with a period, unless KEY ends with it."},
                     {"version", "N", "The version that you looked at. Default: the current one."},
                     {"decision-id", "ID", "With --version: given twice, the decision acts once."},
                     {"no-send", nullptr, "Leave a rerun for a worker to send."}},
         .example =
             "oncebook decide happened supplier-order SO-4821 --external-id PO-77120 --note 'It is in their portal'",
         .run = decide},
        {.name = "log",
         .arguments = "[TEXT ...]",
         .summary = "List decisions, newest first, refused ones too.",
         .options = {{"flow", "NAME", "Only this flow's."},
                     {"limit", "N", "Default: 100."},
                     {"cursor", "ENTRY", "Go on from an earlier list."}},
         .example = "oncebook log SO-4821",
         .run = showLog},
    };
}

} // namespace oncebook::cli
