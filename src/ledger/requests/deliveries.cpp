#include "ledger/requests/deliveries.h"

#include "core/alert_rules.h"
#include "ledger/context.h"
#include "store/alert_rows.h"

namespace oncebook {

namespace {

constexpr Duration longestUnattendedWait = 5min;

void settleDelivery(const Context& context, const Dispatch& before, const DeliveryResult& result) {
    Dispatch delivery = before;
    // One that was withdrawn while it was on its way is not tried again.
    applyDeliveryResult(delivery, {result.error, result.retryAfter, result.isPermanent || !before.nextAt},
                        context.now());
    updateDelivery(context.db(), before, delivery);
    for (const Channel& channel : readChannels(context.db())) {
        if (channel.id == delivery.channelId) {
            Channel after = channel;
            after.error = result.error;
            after.busyUntil = context.now() + result.retryAfter.value_or(channel.settings.pace());
            const Sql otherParts("channel_id = ? AND purpose = 'digest' AND created_at = ? AND status <> 'delivered'",
                                 channel.id, delivery.createdAt);
            if (delivery.purpose == Purpose::Digest && readDeliveries(context.db(), otherParts, 1).empty()) {
                after.marks = delivery.marks;
            }
            saveChannel(context.db(), channel, after);
        }
    }
}

Sql onDesktop(const Context& context) {
    Sql ids("0");
    for (const Channel& channel : readChannels(context.db())) {
        if (channel.settings.kind == ChannelKind::Desktop) {
            ids.join(", ", {"?", channel.id});
        }
    }
    return "channel_id IN (" + ids + ") AND " + visibleDeliveries(context);
}

} // namespace

TakenDeliveries TakeDeliveries::handle(Context& context) const {
    const Instant now = context.now();
    TakenDeliveries taken;
    for (const Channel& channel : readChannels(context.db())) {
        const std::optional<Dispatch> due = channel.settings.kind == ChannelKind::Desktop
                                                ? std::nullopt
                                                : nextDelivery(context.db(), channel.id, now, only);
        if (!due) {
            continue;
        }
        if (const Duration busy = channel.busyUntil - now; busy > 0ms) {
            // Somebody who is waiting for these also waits out another process's call, though not a rest that was asked
            // for.
            if (busy <= channel.settings.pace() || (only && channel.error.isEmpty())) {
                taken.wait =
                    std::min({taken.wait.value_or(busy), busy, std::max(channel.settings.pace(), Duration(50))});
            }
        } else if (due->tries >= due->mostTries) {
            settleDelivery(context, *due, {.error = due->error.isEmpty() ? "interrupted" : due->error});
            taken.wait = 0ms;
        } else {
            // Should this process die, the channel is free again once the call must have ended.
            Channel reserved = channel;
            reserved.busyUntil = now + channel.settings.timeout + 10s;
            saveChannel(context.db(), channel, reserved);
            Dispatch tried = *due;
            ++tried.tries;
            updateDelivery(context.db(), *due, tried);
            taken.orders.push_back(
                {channel, tried, tried.alert ? findAlert(context.db(), *tried.alert) : std::nullopt, now});
        }
    }
    return taken;
}

Nothing FinishDelivery::handle(Context& context) const {
    for (const Dispatch& delivery :
         readDeliveries(context.db(), {"id = ? AND (status <> 'delivered' OR next_at IS NOT NULL)", id}, 1)) {
        settleDelivery(context, delivery, result);
    }
    return {};
}

bool areDeliveriesDue(const Context& context) {
    return context.db().value<bool>(
        R"(SELECT 1 FROM channels c WHERE c.kind <> 'desktop' AND EXISTS (SELECT 1 FROM deliveries INDEXED BY deliveries_due WHERE channel_id = c.id AND next_at <= ?) AND c.busy_until <= ? LIMIT 1)",
        context.now(), context.now() + 3s);
}

DeliveryList ListDesktopMessages::handle(Context& context) const {
    const Sql unseen = after ? Sql("id > ? AND status <> 'withdrawn'", after) : Sql("next_at IS NOT NULL");
    DeliveryList list{readDeliveries(context.db(), unseen + " AND " + onDesktop(context), 20),
                      context.db().value<DeliveryId>("SELECT max(id) FROM deliveries"), context.now()};
    std::ranges::reverse(list.deliveries);
    return list;
}

Nothing ConfirmDesktopMessage::handle(Context& context) const {
    for (const Dispatch& delivery :
         readDeliveries(context.db(), Sql("id = ? AND next_at IS NOT NULL AND ", id) + onDesktop(context), 1)) {
        settleDelivery(context, delivery, {});
    }
    return {};
}

std::vector<ChannelTrouble> findChannelTrouble(const Context& context) {
    std::vector<ChannelTrouble> trouble;
    for (const Channel& channel : readChannels(context.db())) {
        const auto reaches = [&channel](const QString& flow) { return channel.settings.takesFlow(flow); };
        const bool isOfActor = context.actor().flows.isEmpty() || std::ranges::any_of(context.actor().flows, reaches);
        const bool isUnattended =
            channel.settings.kind != ChannelKind::Desktop
            && context.db().value<bool>("SELECT 1 FROM deliveries INDEXED BY deliveries_due WHERE channel_id = ? AND "
                                        "next_at <= ? AND status = 'waiting' LIMIT 1",
                                        channel.id, context.now() - longestUnattendedWait);
        if (isOfActor && (isUnattended || !channel.error.isEmpty())) {
            trouble.push_back({channel.name, shownDeliveryError(context, channel.error)});
        }
    }
    return trouble;
}

} // namespace oncebook
