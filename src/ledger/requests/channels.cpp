#include "ledger/requests/channels.h"

#include "core/alert_wording.h"
#include "core/call_template.h"
#include "ledger/alerting.h"
#include "store/alert_rows.h"

#include <QMap>

namespace oncebook {

namespace {

std::optional<Channel> findChannel(const Context& context, const QString& name) {
    const std::vector<Channel> all = readChannels(context.db());
    const auto found =
        std::ranges::find(all, folded(name.trimmed()), [](const Channel& each) { return folded(each.name); });
    return found == all.end() ? std::optional<Channel>() : *found;
}

Channel channelNamed(const Context& context, const QString& name) {
    if (const std::optional<Channel> channel = findChannel(context, name)) {
        return *channel;
    }
    throw Failure(Problem::NotFound, Text::tr("There is no channel named “%1”.").arg(shortened(name, 80)));
}

ChannelView channelView(const Channel& channel) {
    return {channel.name, maskedSettingsOf(channel.settings), channel.error,
            channel.settings.nextDigest(channel.digestedAt)};
}

/// With a token alone, nobody may read the service's files or variables, or have a stored secret sent elsewhere.
void checkMayStore(const Context& context, const ChannelSettings& before, const ChannelSettings& after) {
    const bool readsHere = (mentionsSecret(after.url) && after.url != before.url)
                           || (mentionsSecret(after.secret) && after.secret != before.secret)
                           || (!after.caFile.isEmpty() && after.caFile != before.caFile);
    const bool redirectsSecret = !after.secret.isEmpty() && after.secret == before.secret
                                 && (after.url != before.url || after.kind != before.kind || after.tls != before.tls);
    if ((readsHere || redirectsSecret) && !context.actor().hasStoreOpen) {
        throw Failure(Problem::Forbidden, Text::tr("Only an admin who opens the ledger directly can set a command, a "
                                                   "secret, or an address that receives one."));
    }
}

ChannelView storeChannel(const Context& context, const Channel& before, const SettingValues& changes, Act act) {
    Channel channel = before;
    channel.settings = withChannelSettings(before.settings, changes);
    checkMayStore(context, before.settings, channel.settings);
    for (QString& flow : channel.settings.flows) {
        flow = context.flow(flow).name;
    }
    QString made;
    if (channel.settings.kind == ChannelKind::Webhook && channel.settings.secret.isEmpty()) {
        channel.settings.secret = made =
            "whsec_" + QString::fromLatin1(QByteArray::fromHex((randomId() + randomId()).toLatin1()).toBase64());
    }
    // The change may mend what it was resting from. Otherwise it is busy with a call.
    channel.busyUntil = channel.error.isEmpty() ? channel.busyUntil : Instant();
    saveChannel(context.db(), before, channel);
    // Only the names: everyone can read the log.
    context.log(
        {.subject = Subject::Channel, .key = channel.name, .action = {act}, .note = QMap(changes).keys().join(", ")});
    ChannelView view = channelView(channel);
    view.newSecret = made;
    return view;
}

void addTo(QueuedMessages& queued, const std::vector<Dispatch>& more) {
    std::ranges::transform(more, std::back_inserter(queued.deliveries), &Dispatch::id);
}

} // namespace

ChannelList ListChannels::handle(Context& context) {
    ChannelList list;
    std::ranges::transform(readChannels(context.db()), std::back_inserter(list.channels), channelView);
    return list;
}

ChannelView AddChannel::handle(Context& context) const {
    Channel channel{.name = checkedLabel(name, "name"), .digestedAt = context.now()};
    if (channel.name.isEmpty() || !settings.contains("kind")) {
        form::refuseMissing(channel.name.isEmpty() ? "name" : "kind");
    }
    if (findChannel(context, channel.name)) {
        throw Failure(Problem::Conflict, Text::tr("There is a channel named “%1” already.").arg(channel.name));
    }
    // Its first digest counts from now.
    for (const Alert& alert : readAlerts(context.db(), "TRUE", std::numeric_limits<int>::max())) {
        channel.marks[QString::number(static_cast<qint64>(alert.id))] = alert.times;
    }
    return storeChannel(context, channel, settings, Act::Add);
}

ChannelView ChangeChannel::handle(Context& context) const {
    return storeChannel(context, channelNamed(context, name), settings, Act::Set);
}

Nothing RemoveChannel::handle(Context& context) const {
    const Channel channel = channelNamed(context, name);
    deleteChannel(context.db(), channel.id);
    context.log({.subject = Subject::Channel, .key = channel.name, .action = {Act::Remove}});
    return {};
}

QueuedMessages TestChannel::handle(Context& context) const {
    QueuedMessages queued;
    addTo(queued, queueMessage(context, channelNamed(context, name), {.purpose = Purpose::Test}, testMessage));
    return queued;
}

QueuedMessages SendDigests::handle(Context& context) {
    QueuedMessages queued;
    for (const Channel& channel : readChannels(context.db())) {
        if (channel.settings.digestAt.isValid()) {
            addTo(queued, queueDigest(context, channel));
        }
    }
    return queued;
}

} // namespace oncebook
