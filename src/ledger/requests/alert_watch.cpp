#include "ledger/requests/alert_watch.h"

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

bool areDigestsDue(const Context& context) {
    return std::ranges::any_of(readChannels(context.db()),
                               [&context](const Channel& each) { return isDigestDue(each, context.now()); });
}

} // namespace oncebook
