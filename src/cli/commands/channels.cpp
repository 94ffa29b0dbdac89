#include "cli/delivering.h"

namespace oncebook::cli {

namespace {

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

std::vector<Command> channelCommands() {
    return {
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
