#include "ledger/alerting.h"

#include "core/alert_rules.h"
#include "core/alert_wording.h"
#include "store/alert_rows.h"
#include "store/counter_rows.h"
#include "store/queue_counts.h"

#include <QSysInfo>

namespace oncebook {

namespace {

constexpr size_t alertsInDigest = 100;
constexpr int mostAlertsRead = 100'000;

Sql aboutAlert(const Alert& alert, const Channel& channel) {
    return {"alert = ? AND channel_id = ? AND purpose = 'alert' AND created_at >= ?", alert.id, channel.id,
            alert.toldAt.value_or(Instant())};
}

std::vector<Dispatch> tell(const Context& context, const Alert& alert, const Channel& channel) {
    withdrawDeliveries(context.db(), {"alert = ? AND channel_id = ?", alert.id, channel.id});
    return queueMessage(context, channel, {.alert = alert.id},
                        [&] { return alertMessage(alert, channel.settings.timeZone); });
}

/// Whether every part of the latest such message has.
bool hasArrived(Connection& db, const Sql& which) {
    const std::vector<Dispatch> latest = readDeliveries(db, which, 1);
    return !latest.empty() && latest.front().status == DeliveryStatus::Delivered
           && readDeliveries(db,
                             which
                                 + Sql(" AND created_at = ? AND status IN ('waiting', 'retrying', 'gave_up')",
                                       latest.front().createdAt),
                             1)
                  .empty();
}

/// A message that has not arrived does not count as sent, so it is tried again at once, or queued anew.
std::vector<Dispatch> tellAgainUnlessDelivered(const Context& context, const Alert& alert, const Channel& channel) {
    if (hasArrived(context.db(), aboutAlert(alert, channel))) {
        return {};
    }
    std::vector<Dispatch> latest =
        readDeliveries(context.db(), aboutAlert(alert, channel) + " AND next_at IS NOT NULL", 100);
    for (Dispatch& each : latest) {
        const Dispatch before = each;
        each.nextAt = context.now();
        updateDelivery(context.db(), before, each);
    }
    return latest.empty() ? tell(context, alert, channel) : latest;
}

RaisedAlert passOn(const Context& context, const Alert& before, Alert alert) {
    const Instant now = context.now();
    const bool hasNews = dueAt(alert).value_or(Instant::max()) <= now;
    if (hasNews) {
        alert.owed = false;
        alert.told = true;
        alert.toldAt = now;
    }
    saveAlert(context.db(), before, alert);
    RaisedAlert raised{.alert = alert, .isDue = hasNews};
    if (!alert.told || alert.isSilenced(now) || !alert.acknowledgedBy.isEmpty()) {
        return raised;
    }
    bool isRouted = false;
    for (const Channel& channel : readChannels(context.db())) {
        if (channel.settings.takes(alert.facts)) {
            isRouted = true;
            raised.deliveries.append_range((hasNews ? tell : tellAgainUnlessDelivered)(context, alert, channel));
        }
    }
    raised.isDue = !isRouted || !raised.deliveries.empty();
    return raised;
}

std::vector<FlowNews> newsOfFlows(const Context& context, const Channel& channel, Instant since) {
    Connection& db = context.db();
    std::map<FlowId, QueueCounts> queues = countQueues(context.transaction(), flowTallies(db));
    std::map<FlowId, qint64> blocked;
    for (Rows rows = db.query("SELECT n.flow_id, count(*) FROM incident_items m JOIN incidents n ON n.id = "
                              "m.incident_id WHERE m.first_at >= ? AND n.kind = 'blocked' GROUP BY 1",
                              since);
         rows.next();) {
        rows.read(blocked[rows.take<FlowId>()]);
    }
    std::map<QString, qint64> refused;
    for (const Rejections& each : readRejections(db)) {
        refused[each.flow] += each.count;
    }
    std::vector<FlowNews> news;
    for (const auto& [id, flow] : context.transaction().flows.all(db)) {
        if (channel.settings.takesFlow(flow.name)) {
            news.push_back({flow.name, flow.paused, queues[id].queues, blocked[id], refused[flow.name]});
        }
    }
    return news;
}

} // namespace

RaisedAlert raiseAlert(const Context& context, const AlertFacts& facts, qint64 times) {
    const Alert before = alertAbout(context.db(), facts.topic());
    Alert alert = before;
    countOccurrence(alert, facts, times, context.now());
    alert.facts.place = facts.place.isEmpty() ? QSysInfo::machineHostName() : facts.place;
    alert.suppressed += dueAt(alert).value_or(Instant::max()) <= context.now() ? 0 : times;
    return passOn(context, before, alert);
}

void releaseAlert(const Context& context, const Alert& before) {
    if (dueAt(before).value_or(Instant::max()) <= context.now()) {
        passOn(context, before, before);
    }
}

RaisedAlert closeAlert(const Context& context, const Alert& before, bool announces) {
    RaisedAlert closed{.alert = before};
    if (!before.isOpen()) {
        return closed;
    }
    closed.alert.closedAt = context.now();
    closed.alert.owed = closed.alert.told = false;
    saveAlert(context.db(), before, closed.alert);
    const bool isSilenced = before.isSilenced(context.now());
    if (isSilenced) {
        withdrawDeliveries(context.db(), {"alert = ?", before.id});
    }
    if (!announces || !before.told) {
        return closed;
    }
    for (const Channel& channel : readChannels(context.db())) {
        // Alertmanager would otherwise go on firing.
        if (isSilenced && channel.settings.kind != ChannelKind::Alertmanager) {
            continue;
        }
        const Sql wasTold("alert = ? AND channel_id = ? AND created_at >= ? AND status NOT IN ('gave_up', 'withdrawn')",
                          before.id, channel.id, before.openedAt);
        if (!readDeliveries(context.db(), wasTold, 1).empty()) {
            std::ranges::move(queueMessage(context, channel, {.alert = before.id, .purpose = Purpose::Recovery},
                                           [&] { return recoveryMessage(closed.alert, channel.settings.timeZone); }),
                              std::back_inserter(closed.deliveries));
        }
    }
    closed.isDue = !closed.deliveries.empty();
    return closed;
}

std::vector<Dispatch> queueMessage(const Context& context, const Channel& channel, Dispatch pattern,
                                   const std::function<std::optional<AlertMessage>()>& words) {
    const SpeakingIn language(channel.settings.language);
    const std::optional<AlertMessage> message = words();
    pattern.channelId = channel.id;
    pattern.channel = channel.name;
    pattern.createdAt = context.now();
    pattern.nextAt = context.now();
    // Whoever sends a test is waiting for the answer.
    pattern.mostTries = pattern.purpose == Purpose::Test ? 1 : channel.settings.tries;
    if (channel.settings.kind == ChannelKind::Desktop) {
        pattern.mostTries = 0;
    }
    std::vector<Dispatch> queued;
    for (const AlertMessage& part : message ? partsOf(*message, channel.settings) : std::vector<AlertMessage>()) {
        Dispatch& delivery = queued.emplace_back(pattern);
        delivery.uid = "msg_" + randomId();
        delivery.message = part;
        insertDelivery(context.db(), delivery);
    }
    return queued;
}

std::vector<Dispatch> queueDigest(const Context& context, const Channel& channel) {
    Connection& db = context.db();
    const Sql digests("channel_id = ? AND purpose = 'digest'", channel.id);
    withdrawDeliveries(db, digests);
    const std::vector<Dispatch> last = readDeliveries(db, digests, 1);
    const std::vector<Dispatch> arrived = readDeliveries(db, digests + " AND status = 'delivered'", 1);
    const bool lastWasLost = !last.empty() && !hasArrived(db, digests);
    const Instant sinceArrived = arrived.empty() ? channel.digestedAt : arrived.front().createdAt;
    DigestFacts facts{.since = lastWasLost ? sinceArrived : channel.digestedAt};
    facts.flows = newsOfFlows(context, channel, facts.since);

    DigestMarks marks = channel.marks;
    for (const Alert& alert : readAlerts(db, "archived = 0", mostAlertsRead)) {
        const QString id = QString::number(static_cast<qint64>(alert.id));
        const qint64 times = alert.times - (marks.contains(id) ? marks.at(id) : 0);
        if (!channel.settings.takes(alert.facts) || (times == 0 && !alert.isOpen())) {
            continue;
        }
        if (facts.alerts.size() < alertsInDigest) {
            facts.alerts.emplace_back(alert, times);
            marks[id] = alert.times;
        } else {
            ++facts.moreAlerts;
        }
    }
    Channel digested = channel;
    digested.digestedAt = context.now();
    saveChannel(db, channel, digested);
    return queueMessage(context, channel, {.purpose = Purpose::Digest, .marks = marks},
                        [&] { return digestMessage(facts, channel.settings.timeZone); });
}

} // namespace oncebook
