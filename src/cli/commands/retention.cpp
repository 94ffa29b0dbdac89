#include "ledger/requests/retention.h"
#include "cli/command.h"
#include "cli/local_workers.h"

namespace oncebook::cli {

namespace {

Exit erase(Invocation& call) {
    const ItemView erased = call.ledger().call(
        ErasePayload{call.argument(0), Key::parse(call.argument(1)), call.text("date"), call.required("note")});
    finishErasing(call.ledger());
    call.show(erased, [] { say("Erased. The key keeps blocking. Backups made earlier still hold the payload."); });
    return Exit::Ok;
}

Exit clearFlow(Invocation& call) {
    const Clearing preview = call.ledger().call(PreviewClearing{call.argument(0)});
    if (!call.has("confirm")) {
        call.show(preview, [&] {
            QString worth;
            for (const Money& each : preview.amounts) {
                worth += (worth.isEmpty() ? ", worth " : " and ") + formatMoney(each);
            }
            say(QString("Closed items that would be forgotten, and could then happen again: %1%2.\nKept, since they "
                        "are open or under review: %3.\n"
                        "Nothing was changed. To go ahead, add --note and --confirm with the flow's name.")
                    .arg(QString::number(preview.closed), worth, QString::number(preview.kept)));
        });
        return Exit::Refused;
    }
    const ClearedStep all{clearWholeHistory(
        call.ledger(), {call.argument(0), call.text("confirm"), call.required("note"), preview.lastItem, preview.at})};
    finishErasing(call.ledger());
    call.show(all, [&] { say(QString("Items forgotten: %1. Their keys will be granted again.").arg(all.forgotten)); });
    return Exit::Ok;
}

} // namespace

std::vector<Command> retentionCommands() {
    constexpr Option note{"note", "TEXT", "Why, for the decision log. Required."};
    return {
        {.name = "erase",
         .arguments = "FLOW KEY",
         .summary = "Erase one item's payloads, results and errors. Its key keeps blocking.",
         .options = {note, {"date", "DATE", "For a flow with a period, unless KEY ends with it."}},
         .example = "oncebook erase supplier-order SO-4821 --note 'The customer asked'",
         .run = erase},
        {.name = "flow clear",
         .arguments = "NAME",
         .summary = "Forget a flow's closed items, so that their work can happen again.",
         .details = "Without --confirm it says what could then repeat, changes nothing, and exits 17.",
         .options = {{"confirm", "NAME", "The flow's name, typed again."}, note},
         .example = "oncebook flow clear test-orders --confirm test-orders --note 'Going live'",
         .run = clearFlow},
    };
}

} // namespace oncebook::cli
