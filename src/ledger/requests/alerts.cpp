#include "ledger/requests/alerts.h"

#include "core/alert_wording.h"
#include "core/console_link.h"
#include "core/decision_rules.h"
#include "ledger/alerting.h"
#include "store/alert_rows.h"

namespace oncebook {

namespace {

constexpr Duration longestSilence = 90 * 24h;

Alert alertNumbered(const Context& context, AlertId id) {
    const std::vector<Alert> found = readAlerts(context.db(), Sql("id = ? AND ", id) + visibleAlerts(context), 1);
    if (found.empty()) {
        throw Failure(Problem::NotFound, Text::tr("There is no alert %1.").arg(static_cast<qint64>(id)));
    }
    return found.front();
}

Alert decideOnAlert(const Context& context, const Alert& before, Alert after, DecisionRecord record) {
    saveAlert(context.db(), before, after);
    record.subject = Subject::Alert;
    record.flow = after.facts.flow;
    record.key = after.facts.kind == AlertKind::Script ? after.facts.subject : nameOf(after.facts.kind);
    context.log(record);
    return after;
}

std::optional<DeliveryStatus> worstDelivery(Connection& db, const Alert& alert) {
    const auto latest = db.values<DeliveryStatus>(
        "SELECT status FROM deliveries WHERE alert = ? AND status <> 'withdrawn' AND (channel_id, created_at) IN "
        "(SELECT channel_id, max(created_at) FROM deliveries WHERE alert = ? AND status <> 'withdrawn' GROUP BY 1)",
        alert.id, alert.id);
    using enum DeliveryStatus;
    for (const DeliveryStatus status : {GaveUp, Retrying, Waiting, Delivered}) {
        if (std::ranges::contains(latest, status)) {
            return status;
        }
    }
    return std::nullopt;
}

} // namespace

QString shownDeliveryError(const Context& context, const QString& error) {
    return error.isEmpty() || context.seesContent() ? error : Text::tr("an operator can see why");
}

Sql visibleAlerts(const Context& context) {
    return context.actor().flows.isEmpty() ? "TRUE" : "flow IN " + Sql::list(context.actor().flows);
}

Sql visibleDeliveries(const Context& context) {
    return context.actor().flows.isEmpty() ? "TRUE"
                                           : "alert IN (SELECT id FROM alerts WHERE " + visibleAlerts(context) + ")";
}

AlertReceipt RaiseAlert::handle(Context& context) const {
    AlertFacts facts{.severity = severity,
                     .subject = checkedLabel(subject, "subject"),
                     .text = shortened(text.trimmed(), limits::noteLength),
                     .place = checkedLabel(source, "source"),
                     .link = ConsoleLink().text(),
                     .newestAt = context.now()};
    if (facts.subject.isEmpty()) {
        form::refuseMissing("subject");
    }
    if (const QString about = flow.isEmpty() ? context.actor().flows.value(0) : flow; !about.isEmpty()) {
        facts.flow = context.flow(about).name;
        facts.owner = context.flow(about).policy.owner;
    }
    if (facts.place.isEmpty() && !context.actor().hasStoreOpen) {
        facts.place = context.actor().name;
    }
    const RaisedAlert raised =
        resolved ? closeAlert(context, alertAbout(context.db(), facts.topic())) : raiseAlert(context, facts);
    AlertReceipt receipt{.id = raised.alert.id, .times = raised.alert.times};
    std::ranges::transform(raised.deliveries, std::back_inserter(receipt.deliveries), &Dispatch::id);
    if (raised.isDue) {
        receipt.outcome = raised.deliveries.empty() ? AlertOutcome::Unrouted : AlertOutcome::Queued;
    }
    return receipt;
}

DeliveryList CheckDeliveries::handle(Context& context) const {
    checkBatchSize(ids.size());
    DeliveryList list{.now = context.now()};
    for (const DeliveryId id : ids) {
        for (Dispatch& each : readDeliveries(context.db(), Sql("id = ? AND ", id) + visibleDeliveries(context), 1)) {
            each.message = {};
            each.error = shownDeliveryError(context, each.error);
            each.marks.clear();
            list.deliveries.push_back(std::move(each));
        }
    }
    return list;
}

AlertList ListAlerts::handle(Context& context) const {
    AlertList list;
    for (const Alert& each : readAlerts(context.db(), Sql("archived = ? AND ", archived) + visibleAlerts(context),
                                        checkedPageSize(limit))) {
        list.alerts.push_back({each, alertTitle(each.facts), worstDelivery(context.db(), each)});
        // A script's text may be an error's output.
        if (!context.seesContent()) {
            list.alerts.back().facts.text.clear();
        }
    }
    std::ranges::stable_partition(
        list.alerts, [](const AlertView& each) { return each.isOpen() && each.facts.severity == Severity::Critical; });
    return list;
}

DeliveryList ListDeliveries::handle(Context& context) const {
    DeliveryList list{
        readDeliveries(context.db(),
                       alert ? Sql("alert = ?", alertNumbered(context, *alert).id) : visibleDeliveries(context),
                       checkedPageSize(limit)),
        {},
        context.now()};
    for (Dispatch& each : list.deliveries) {
        each.marks.clear();
    }
    return list;
}

Alert AcknowledgeAlert::handle(Context& context) const {
    const Alert before = alertNumbered(context, id);
    if (!before.acknowledgedBy.isEmpty()) {
        return before;
    }
    Alert after = before;
    after.acknowledgedBy = context.actor().name;
    after.owed = false;
    return decideOnAlert(context, before, after, {.action = {Act::Acknowledge}});
}

Alert SilenceAlert::handle(Context& context) const {
    const Alert before = alertNumbered(context, id);
    const Duration length = parseDuration(duration);
    if (length > longestSilence) {
        throw badRequest(Text::tr("A silence can last %1 at most.").arg(formatDuration(longestSilence)));
    }
    Alert after = before;
    after.silenceReason = checkedNote(reason);
    after.silencedUntil = context.now() + length;
    context.db().execute("UPDATE deliveries SET next_at = ? WHERE alert = ? AND next_at IS NOT NULL",
                         after.silencedUntil, id);
    return decideOnAlert(context, before, after,
                         {.action = {Act::Silence},
                          .note = after.silenceReason,
                          .changes = {{.name = "for", .after = formatDuration(length)}}});
}

} // namespace oncebook
