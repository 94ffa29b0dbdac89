#include "ledger/requests/incident_figures.h"

#include "core/retry_rules.h"
#include "ledger/context.h"
#include "store/incident_rows.h"

namespace oncebook {

namespace {

struct CountedItem {
    ItemId item{};
    IncidentKind kind = IncidentKind::Blocked;
    IncidentCause cause = IncidentCause::Unknown;
    FlowId flow{};
    Money money;
};

void countItems(const Context& context, Instant from, Instant until, PeriodFigures& figures) {
    std::optional<CountedItem> worst;
    const auto flush = [&] {
        if (worst) {
            KindFigures& kind = figures.kinds.at(static_cast<size_t>(worst->kind));
            ++kind.items;
            addTo(kind.amounts, worst->money);
            ++figures.byCause[nameOf(worst->cause)][worst->kind];
            ++figures.byFlow[context.flow(worst->flow).name][worst->kind];
        }
    };
    // Of two keys with one payload, the first was meant to happen.
    for (Rows rows = context.db().stream(
             Sql("SELECT m.item_id, n.kind, n.cause, n.flow_id, m.amount, m.currency, m.refusals FROM incident_items m "
                 "JOIN incidents n ON n.id = m.incident_id"
                 " WHERE m.first_at >= ? AND m.first_at < ? AND (n.sign <> 'same_payload' OR m.item_id > (SELECT "
                 "min(item_id) FROM incident_items WHERE incident_id = n.id)) AND ",
                 from, until)
             + context.inFlows("n.flow_id") + " ORDER BY m.item_id");
         rows.next();) {
        CountedItem each;
        rows.read(each.item, each.kind, each.cause, each.flow, each.money.amount, each.money.currency);
        figures.refusals += each.kind == IncidentKind::Blocked ? rows.take<qint64>() : 0;
        const bool isNext = !worst || each.item != worst->item || each.item == ItemId{};
        if (isNext) {
            flush();
        }
        if (isNext || each.kind > worst->kind) {
            worst = each;
        }
    }
    flush();
}

void countReviews(const Context& context, Instant from, Instant until, PeriodFigures& figures) {
    std::vector<qint64> times;
    for (Rows rows = context.db().query(Sql("SELECT closed_at - opened_at, recovered_amount, recovered_currency FROM "
                                            "incidents WHERE closed_at >= ? AND closed_at < ? AND ",
                                            from, until)
                                        + context.inFlows("flow_id") + " ORDER BY 1");
         rows.next();) {
        Money recovered;
        rows.read(times.emplace_back(), recovered.amount, recovered.currency);
        addTo(figures.recovered, recovered);
    }
    figures.closed = std::ssize(times);
    if (!times.empty()) {
        figures.medianResolveMs =
            std::max<qint64>(0, std::midpoint(times[(times.size() - 1) / 2], times[times.size() / 2]));
        figures.longestResolveMs = std::max<qint64>(0, times.back());
    }
    for (Rows rows = context.db().query(Sql("SELECT actor, count(*) FROM decisions WHERE at >= ? AND at < ? AND "
                                            "outcome = 'applied' AND subject IN ('item', 'incident') AND actor <> ?"
                                            " AND flow IN (SELECT name FROM flows WHERE ",
                                            from, until, QString(ledgerActor))
                                        + context.inFlows("id") + ") GROUP BY 1");
         rows.next();) {
        rows.read(figures.decisionsByPerson[rows.take<QString>()]);
    }
}

PeriodFigures figuresFor(const Context& context, QDate first, QDate end, const QTimeZone& zone) {
    PeriodFigures figures{.from = first.toString(Qt::ISODate), .to = end.addDays(-1).toString(Qt::ISODate)};
    countItems(context, instantOf(first.startOfDay(zone)), instantOf(end.startOfDay(zone)), figures);
    countReviews(context, instantOf(first.startOfDay(zone)), instantOf(end.startOfDay(zone)), figures);
    return figures;
}

} // namespace

IncidentFigures GetIncidentFigures::handle(Context& context) const {
    const QTimeZone timeZone = zoneNamed(zone);
    const auto dayOf = [&](const std::optional<Instant>& instant) {
        return QDateTime::fromMSecsSinceEpoch(millisecondsOf(instant.value_or(Instant())), timeZone).date();
    };
    const QString openEnd = from.count(u'-') == 1 ? from : "today";
    const QDate end = dayOf(spanNamed(to.isEmpty() ? openEnd : to, context.now(), timeZone).until);
    const QDate first = from.isEmpty() ? end.addDays(-30) : dayOf(spanNamed(from, context.now(), timeZone).from);
    if (first >= end) {
        throw badRequest(Text::tr("The period ends before it begins."));
    }
    const int months = ((end.year() - first.year()) * 12) + end.month() - first.month();
    const QDate earlier =
        first.day() == 1 && end.day() == 1 ? first.addMonths(-months) : first.addDays(end.daysTo(first));

    const QDate earlierEnd = first;

    IncidentFigures figures{QString::fromUtf8(timeZone.id()), context.now(), figuresFor(context, first, end, timeZone),
                            figuresFor(context, earlier, earlierEnd, timeZone)};
    const IncidentQuery query{.flows = context.inFlows("flow_id"),
                              .from = instantOf(first.startOfDay(timeZone)),
                              .until = instantOf(end.startOfDay(timeZone))};
    for (const Incident& each : readIncidents(context.transaction(), query, {}, mostListed)) {
        if (each.kind != IncidentKind::Blocked) {
            figures.worst.push_back(IncidentView::of(each));
        }
    }
    return figures;
}

} // namespace oncebook
