#include "ledger/copies.h"
#include "cli/command.h"

namespace oncebook::cli {

namespace {

constexpr const char* pausedCopy =
    "Its flows are paused, since it has forgotten later claims. Reconcile each before you resume it.";

Exit backUp(Invocation& call) {
    const BackupMade made = backUpLedger(call.ledger(), call.argument(0));
    call.show(made, [&] {
        say(QString("Wrote and verified %1. Items: %2").arg(call.argument(0), QString::number(made.items)));
    });
    return Exit::Ok;
}

Exit restore(Invocation& call) {
    const BackupMade made{.file = shownLocation(call.location()),
                          .items = restoreLedger(call.argument(0), call.location())};
    call.show(made, [&] {
        say(QString("Restored and verified %1. Items: %2\n%3").arg(made.file, QString::number(made.items), pausedCopy));
    });
    return Exit::Ok;
}

Exit moveToDatabase(Invocation& call) {
    const BackupMade made{.file = shownLocation(call.argument(0)),
                          .items = moveLedgerToDatabase(call.location(), call.argument(0))};
    call.show(made, [&] {
        say(QString("Moved to %1, and checked. Items: %2\nThe file is retired, and grants nothing.")
                .arg(made.file, QString::number(made.items)));
    });
    return Exit::Ok;
}

} // namespace

std::vector<Command> copyCommands() {
    return {
        {.name = "backup",
         .arguments = "FILE",
         .summary = "Write a verified copy of the ledger to a new file, while it is in use.",
         .details = "Every flow in the copy is paused, so that it grants nothing by mistake.",
         .example = "oncebook backup \"ledger-$(date +%F).db\"",
         .run = backUp},
        {.name = "restore",
         .arguments = "FILE",
         .summary = "Make a new ledger, at --ledger, from a backup. It replaces nothing.",
         .details = pausedCopy,
         .example = "oncebook restore ledger-2027-01-02.db --ledger restored.db",
         .run = restore},
        {.name = "move",
         .arguments = "ADDRESS",
         .summary = "Retire the ledger's file, move it into an empty PostgreSQL database, and check the result.",
         .details = "If it fails after the file was retired, run it again.",
         .example = "oncebook move postgresql://oncebook@db.example.org/ledger --ledger ledger.db",
         .run = moveToDatabase},
    };
}

} // namespace oncebook::cli
