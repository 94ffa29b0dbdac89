#include "cli/delivering.h"
#include "cli/local_workers.h"
#include "ledger/requests/alert_watch.h"
#include "ledger/requests/channels.h"

#include <QSysInfo>

namespace oncebook::cli {

namespace {

AlertId alertIn(const Invocation& call) {
    return AlertId{form::readInteger({.text = call.argument(0)}, 1, std::numeric_limits<qint64>::max())};
}

Exit showDeliveries(const Invocation& call, const DeliveryList& list) {
    call.show(list, [&] {
        std::vector<QStringList> rows{{"WHEN", "CHANNEL", "WHAT", "STATUS", "TRIES", "TITLE", "ERROR"}};
        for (const Dispatch& each : list.deliveries) {
            rows.push_back({formatTime(each.createdAt), each.channel, nameOf(each.purpose), nameOf(each.status),
                            QString::number(each.tries), each.message.title, each.error});
        }
        say(formatTable(rows));
    });
    return Exit::Ok;
}

Exit raiseAlert(Invocation& call) {
    const AlertReceipt receipt =
        call.ledger().call(RaiseAlert{.subject = call.argument(0),
                                      .text = call.argumentsFrom(1).value(0),
                                      .severity = call.choice<Severity>("severity").value_or(Severity::Warning),
                                      .flow = call.text("flow"),
                                      .source = QSysInfo::machineHostName(),
                                      .resolved = call.has("resolved")});
    const Exit code = exitAfter(deliver(call, receipt.deliveries));
    // With no service, nothing else would send the digest, or try an earlier message again.
    if (const DueWork due =
            call.ledger().isRemote() ? DueWork() : call.ledger().call(FindDueWork{.asksAboutDigests = true});
        due.deliveries || due.digests) {
        LocalWorkers workers(call);
        call.ledger().call(WatchForAlerts{});
        workers.courier().deliverAll();
        workers.waitUntilIdle();
    }
    // Silent otherwise, since cron mails whatever is printed.
    call.show(receipt, [] {});
    if (receipt.outcome == AlertOutcome::Unrouted) {
        complain("The alert is recorded, but no channel takes it. See “oncebook channel add --help”.");
        return Exit::Undelivered;
    }
    return code;
}

Exit listAlerts(Invocation& call) {
    const AlertList list = call.ledger().call(ListAlerts{.archived = call.has("archived")});
    call.show(list, [&] {
        std::vector<QStringList> rows{
            {"NUMBER", "LAST", "STATUS", "SEVERITY", "TIMES", "SUPPRESSED", "DELIVERY", "ALERT"}};
        for (const AlertView& each : list.alerts) {
            const QString open = each.acknowledgedBy.isEmpty() ? "open" : "acknowledged";
            rows.push_back({QString::number(static_cast<qint64>(each.id)), formatTime(each.lastAt),
                            (each.isOpen() ? open : "over") + (each.isSilenced(systemTime()) ? ",silenced" : ""),
                            nameOf(each.facts.severity), QString::number(each.times), QString::number(each.suppressed),
                            each.delivery ? nameOf(*each.delivery) : QLatin1String(), each.title});
        }
        say(formatTable(rows));
    });
    return Exit::Ok;
}

} // namespace

std::vector<Command> alertCommands() {
    return {
        {.name = "alert",
         .arguments = "SUBJECT [TEXT]",
         .summary = "Tell people once, however often it is called, and count the rest for the digest.",
         .details = "It needs no service, and prints nothing if all is well. Exits 21 if a message that was due could "
                    "not be delivered.\nKeep SUBJECT the same each time, and put figures in TEXT.",
         .options = {{"severity", "LEVEL", "warning (the default), critical, or info for the digest only."},
                     {"flow", "NAME", "The flow that it is about, for routing."},
                     {"resolved", nullptr, "It is over. That is announced once."}},
         .example = "oncebook alert 'Backup too small' \"last night's was $size\"",
         .run = raiseAlert},
        {.name = "alerts list",
         .arguments = "",
         .summary = "List the alerts, open ones first.",
         .options = {{"archived", nullptr, "Those that have been over for 30 days."}},
         .example = "oncebook alerts list",
         .run = listAlerts},
        {.name = "alerts messages",
         .arguments = "",
         .summary = "List the latest messages, and whether each arrived.",
         .example = "oncebook alerts messages",
         .run = [](Invocation& call) { return showDeliveries(call, call.ledger().call(ListDeliveries{})); }},
        {.name = "alerts acknowledge",
         .arguments = "NUMBER",
         .summary = "Say that you know of an alert.",
         .example = "oncebook alerts acknowledge 3",
         .run =
             [](Invocation& call) {
                 call.show(call.ledger().call(AcknowledgeAlert{alertIn(call)}), [] { say("Acknowledged."); });
                 return Exit::Ok;
             }},
        {.name = "alerts silence",
         .arguments = "NUMBER DURATION",
         .summary = "Send nothing about an alert for a time. 0s ends a silence.",
         .options = {{"note", "TEXT", "Why. Required."}},
         .example = "oncebook alerts silence 3 8h --note 'The supplier is migrating'",
         .run =
             [](Invocation& call) {
                 const Alert alert =
                     call.ledger().call(SilenceAlert{alertIn(call), call.argument(1), call.required("note")});
                 call.show(alert, [&] { say("Silent until " + formatTime(alert.silencedUntil.value_or(Instant()))); });
                 return Exit::Ok;
             }},
        {.name = "alerts digest",
         .arguments = "",
         .summary = "Send the digest now, rather than at its time.",
         .example = "oncebook alerts digest",
         .run = [](Invocation& call) { return deliverAndShow(call, call.ledger().call(SendDigests{})); }},
    };
}

} // namespace oncebook::cli
