#include "cli/command.h"
#include "cli/local_workers.h"
#include "ledger/requests/alert_watch.h"
#include "ledger/requests/channels.h"

#include <QSysInfo>

namespace oncebook::cli {

namespace {

AlertId alertIn(const Invocation& call) {
    return AlertId{form::readInteger({.text = call.argument(0)}, 1, std::numeric_limits<qint64>::max())};
}

/// Tries each message once, and says how they fared.
DeliveryList deliver(Invocation& call, const std::vector<DeliveryId>& ids) {
    if (ids.empty()) {
        return {};
    }
    LocalWorkers workers(call);
    workers.deliver(ids);
    workers.waitUntilIdle();
    return call.ledger().call(CheckDeliveries{ids});
}

Exit exitAfter(const DeliveryList& list) {
    Exit code = Exit::Ok;
    for (const Dispatch& each : list.deliveries) {
        if (each.isUndelivered() || (each.status == DeliveryStatus::Waiting && each.isBeingTried(list.now))) {
            complain("Not delivered to " + each.channel + ": "
                     + (each.error.isEmpty() ? "it is still waiting for its turn" : each.error)
                     + (each.nextAt ? ". It will be tried again." : ""));
            code = Exit::Undelivered;
        }
    }
    return code;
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

Exit deliverAndShow(Invocation& call, const QueuedMessages& queued) {
    const DeliveryList list = deliver(call, queued.deliveries);
    call.show(list, [&] {
        for (const Dispatch& each : list.deliveries) {
            say(oneLine(each.channel + ": " + nameOf(each.status)));
        }
        if (list.deliveries.empty()) {
            say("There was nothing to send.");
        }
    });
    return exitAfter(list);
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

Exit showChannel(const Invocation& call, const ChannelView& channel, const char* what) {
    call.show(channel, [&] {
        say(oneLine(QString("%1 the channel %2. Try it with “oncebook channel test”.").arg(what, channel.name)));
        if (!channel.newSecret.isEmpty()) {
            say("Its messages are signed with this secret, which is not shown again:\n" + channel.newSecret);
        }
    });
    return Exit::Ok;
}

Exit addChannel(Invocation& call) {
    SettingValues settings = call.settingsFrom(1);
    settings.try_emplace("time_zone", FilterText::local({}).zone);
    return showChannel(call, call.ledger().call(AddChannel{call.argument(0), settings}), "Added");
}

Exit listChannels(Invocation& call) {
    const ChannelList list = call.ledger().call(ListChannels{});
    call.show(list, [&] {
        std::vector<QStringList> rows{{"CHANNEL", "LAST ERROR", "SETTINGS"}};
        for (const ChannelView& channel : list.channels) {
            QStringList settings;
            for (const ChannelSetting& each : channelSettings()) {
                if (const auto value = channel.settings.find(each.name);
                    value != channel.settings.end() && (each.name == u"kind" || value->second != each.read({}))) {
                    settings << each.name + u'=' + value->second;
                }
            }
            rows.push_back({channel.name, channel.error, settings.join("  ")});
        }
        say(formatTable(rows));
    });
    return Exit::Ok;
}

Exit explainChannel(Invocation& call) {
    const auto kind = parseEnum<ChannelKind>(call.argument(0));
    for (const ChannelSetting& setting : channelSettings()) {
        if (setting.appliesTo(kind)) {
            say(setting.name + u'=' + setting.read({.kind = kind}) + "\n    " + setting.explain(kind));
        }
    }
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
        {.name = "channel add",
         .arguments = "NAME SETTING=VALUE ...",
         .summary = "Add a way for alerts to reach people.",
         .details = "Kinds: webhook, smtp, slack, telegram, discord, teams, alertmanager, desktop. “oncebook channel "
                    "settings KIND” explains each.",
         .example = "oncebook channel add ops kind=slack 'url=${env:SLACK_WEBHOOK}'",
         .run = addChannel},
        {.name = "channel set",
         .arguments = "NAME SETTING=VALUE ...",
         .summary = "Change a channel's settings.",
         .example = "oncebook channel set ops flows=payout severity=critical",
         .run =
             [](Invocation& call) {
                 return showChannel(call, call.ledger().call(ChangeChannel{call.argument(0), call.settingsFrom(1)}),
                                    "Changed");
             }},
        {.name = "channel test",
         .arguments = "NAME",
         .summary = "Send awkward text through a channel. Exits 21 if it does not arrive.",
         .example = "oncebook channel test ops",
         .run =
             [](Invocation& call) { return deliverAndShow(call, call.ledger().call(TestChannel{call.argument(0)})); }},
        {.name = "channel remove",
         .arguments = "NAME",
         .summary = "Remove a channel. Its history stays.",
         .example = "oncebook channel remove ops",
         .run =
             [](Invocation& call) {
                 call.show(call.ledger().call(RemoveChannel{call.argument(0)}), [] { say("Removed."); });
                 return Exit::Ok;
             }},
        {.name = "channel list",
         .arguments = "",
         .summary = "List the channels, without their secrets.",
         .example = "oncebook channel list",
         .run = listChannels},
        {.name = "channel settings",
         .arguments = "KIND",
         .summary = "Explain the settings of one kind of channel.",
         .example = "oncebook channel settings smtp",
         .run = explainChannel},
    };
}

} // namespace oncebook::cli
