#include "cli/command.h"
#include "ledger/requests/upkeep.h"
#include "scenarios/demo.h"

namespace oncebook::cli {

namespace {

struct MadeLedger {
    QString ledger;
    qint64 items = 0;

    static void form(auto& self, auto&& field) {
        field("ledger", self.ledger);
        field("items", self.items);
    }
};

Exit init(Invocation& call) {
    createLedger(call.location());
    call.show(MadeLedger{shownLocation(call.location())},
              [&] { say("Made the ledger " + shownLocation(call.location())); });
    return Exit::Ok;
}

Exit demo(Invocation& call) {
    // Never ONCEBOOK_LEDGER, which names the real one.
    const QString path = call.has("ledger") ? call.location() : defaultDemoLocation();
    DemoOptions options;
    options.items = call.number("items", 1, 1'000'000'000).value_or(options.items);
    const MadeLedger made{.ledger = path, .items = makeDemo(path, options)};
    call.show(made, [&] {
        say(QString("Made a demo ledger with %1 items. To open it:\n  oncebook-console --ledger '%2'")
                .arg(QString::number(made.items), QString(path).replace("'", R"('\'')")));
    });
    return Exit::Ok;
}

Exit verify(Invocation& call) {
    const Verdict verdict = call.ledger().call(VerifyLedger{});
    call.show(verdict, [&] {
        say(verdict.ok ? QString("The ledger is sound. Items: %1").arg(verdict.items)
                       : "The ledger is damaged.\n" + verdict.faults.join(u'\n'));
    });
    return verdict.ok ? Exit::Ok : Exit::Error;
}

} // namespace

std::vector<Command> setupCommands() {
    return {
        {.name = "init",
         .arguments = "",
         .summary = "Make an empty ledger.",
         .details = "No other command makes one, so a mistyped path grants nothing. A file that exists is left alone.",
         .example = "oncebook init --ledger /var/lib/oncebook/ledger.db",
         .run = init},
        {.name = "demo",
         .arguments = "",
         .summary = "Make a separate ledger with a month of an online shop in it.",
         .details = "It goes to --ledger if that is given, and else to a new file in your data folder.\nWhatever opens "
                    "it to send also plays its supplier, on this machine only.",
         .options = {{"items", "N", "How many items. Default: 3000."}},
         .example = "oncebook demo --ledger demo.db --items 100000",
         .run = demo},
        {.name = "verify",
         .arguments = "",
         .summary = "Check the file and the ledger's own rules. Exits 1 if anything is wrong.",
         .details = "It only reads, and can run beside the service.",
         .example = "oncebook verify",
         .run = verify},
    };
}

} // namespace oncebook::cli
