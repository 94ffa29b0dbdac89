#include "ledger/requests/alert_upkeep.h"

#include "core/alert_rules.h"
#include "ledger/alerting.h"
#include "store/alert_conditions.h"
#include "store/alert_rows.h"

namespace oncebook {

struct WatchFindings {
    struct Change {
        Alert seen;
        std::optional<Condition> condition; ///< none if it is over
    };
    std::vector<Change> changes;
};

namespace {

constexpr Duration lullBeforeTelling = 3s;
constexpr Duration longestGathering = 30s;
/// Alertmanager forgets its alerts when it restarts, so one that is still open is sent again.
constexpr Duration alertmanagerRefresh = 10min;
constexpr Duration longestUnattendedWait = 5min;
constexpr int alertsPerPass = 1000;

void applyChange(const Context& context, const WatchFindings::Change& change) {
    const QString topic = change.condition ? change.condition->facts.topic() : change.seen.topic;
    const Alert alert = alertAbout(context.db(), topic);
    // Another worker has seen the same.
    if (alert.times != change.seen.times || alert.closedAt != change.seen.closedAt) {
        return;
    }
    if (!change.condition) {
        closeAlert(context, alert);
    } else if (change.condition->fresh > 0 || !alert.isOpen()) {
        raiseAlert(context, change.condition->facts, std::max<qint64>(1, change.condition->fresh));
    } else {
        Alert recounted = alert;
        recounted.facts = change.condition->facts;
        recounted.facts.place = alert.facts.place;
        recounted.facts.newestAt = alert.facts.newestAt;
        saveAlert(context.db(), alert, recounted);
    }
}

bool isDigestDue(const Channel& channel, Instant now) {
    return channel.settings.nextDigest(channel.digestedAt).value_or(Instant::max()) <= now;
}

void keepChannelsGoing(const Context& context) {
    const Instant now = context.now();
    for (const Channel& channel : readChannels(context.db())) {
        if (isDigestDue(channel, now)) {
            queueDigest(context, channel);
        }
        const Sql stale("channel_id = ? AND status = 'delivered' AND delivered_at <= ? AND id IN (SELECT (SELECT "
                        "max(id) FROM deliveries WHERE alert = a.id AND channel_id = ?)"
                        " FROM alerts a WHERE archived = 0 AND closed_at IS NULL AND told = 1)",
                        channel.id, now - alertmanagerRefresh, channel.id);
        for (const Dispatch& sent : channel.settings.kind == ChannelKind::Alertmanager
                                        ? readDeliveries(context.db(), stale + " AND next_at IS NULL", alertsPerPass)
                                        : std::vector<Dispatch>()) {
            Dispatch again = sent;
            again.tries = 0;
            again.nextAt = now;
            updateDelivery(context.db(), sent, again);
        }
    }
}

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

void WatchForAlerts::survey(Context& context) {
    findings = std::make_shared<WatchFindings>();
    const Instant now = context.now();
    static constexpr std::array kinds = valuesOf<AlertKind>();
    std::map<QString, Alert> known;
    for (const Alert& alert : readAlerts(context.db(), "kind <> 'script'", std::numeric_limits<int>::max())) {
        known[alert.topic] = alert;
    }
    for (const auto& [id, flow] : context.transaction().flows.all(context.db())) {
        for (const AlertKind kind : std::span(kinds).subspan<1>()) {
            const Alert& alert = known[AlertFacts{.kind = kind, .flow = flow.name}.topic()];
            // A long queue is counted again only when it has grown, or its message is about to go out.
            const bool recount =
                alert.isOpen() && (alert.facts.items < alertsPerPass || dueAt(alert).value_or(Instant::max()) <= now);
            const std::optional<Condition> found = findCondition(
                context.transaction(), flow, kind, alert.isOpen() ? alert.facts.newestAt : Instant(), recount);
            const bool isStillComing = gathers && found && found->fresh > 0
                                       && abs(now - found->facts.newestAt) < lullBeforeTelling
                                       && now - found->freshSince < longestGathering;
            const bool differs = found ? found->fresh > 0 || (found->counted && found->facts.items != alert.facts.items)
                                       : alert.isOpen();
            if (differs && !isStillComing) {
                findings->changes.push_back({alert, found});
            }
        }
    }
}

UpkeepProgress WatchForAlerts::handle(Context& context) const {
    Connection& db = context.db();
    for (const WatchFindings::Change& change : findings->changes) {
        applyChange(context, change);
    }
    for (const Alert& alert : readAlerts(db, "archived = 0 AND closed_at IS NULL AND owed = 1", alertsPerPass)) {
        releaseAlert(context, alert);
    }
    // A script that has fallen silent may be dead, so that is not announced as a recovery.
    for (const Alert& alert : readAlerts(db,
                                         {"archived = 0 AND closed_at IS NULL AND kind = 'script' AND last_at < ?",
                                          context.now() - scriptAlertLife},
                                         alertsPerPass)) {
        closeAlert(context, alert, false);
    }
    for (const Alert& alert :
         readAlerts(db, {"archived = 0 AND closed_at < ?", context.now() - archiveAfter}, alertsPerPass)) {
        Alert archived = alert;
        archived.archived = true;
        saveAlert(db, alert, archived);
    }
    keepChannelsGoing(context);
    return {};
}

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
            taken.wait = busy <= channel.settings.pace() ? std::min(taken.wait.value_or(busy), busy) : taken.wait;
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
    for (const Dispatch& delivery : readDeliveries(context.db(), {"id = ?", id}, 1)) {
        settleDelivery(context, delivery, result);
    }
    return {};
}

bool areDeliveriesDue(const Context& context) {
    return context.db().value<bool>(
        R"(SELECT 1 FROM channels c WHERE c.kind <> 'desktop' AND EXISTS (SELECT 1 FROM deliveries INDEXED BY deliveries_due WHERE channel_id = c.id AND next_at <= ?) AND c.busy_until <= ? LIMIT 1)",
        context.now(), context.now() + 3s);
}

bool areDigestsDue(const Context& context) {
    return std::ranges::any_of(readChannels(context.db()),
                               [&context](const Channel& each) { return isDigestDue(each, context.now()); });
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
    for (
        Rows rows = context.db().query(
            R"(SELECT name, error FROM channels c WHERE error IS NOT NULL OR (c.kind <> 'desktop' AND EXISTS (SELECT 1 FROM deliveries INDEXED BY deliveries_due)"
            " WHERE channel_id = c.id AND next_at <= ? AND status = 'waiting')) ORDER BY name",
            context.now() - longestUnattendedWait);
        rows.next();) {
        ChannelTrouble& each = trouble.emplace_back();
        rows.read(each.channel, each.error);
    }
    return trouble;
}

} // namespace oncebook
