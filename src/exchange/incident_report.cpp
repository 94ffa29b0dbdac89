#include "exchange/incident_report.h"

#include "core/incident_wording.h"
#include "core/locale_text.h"

#include <QLocale>

#include <set>

namespace oncebook {

namespace {

constexpr size_t flowsCharted = 15;

ReportCell countCell(qint64 count) {
    return {countText(count), QString::number(count)};
}

QString periodText(const PeriodFigures& period) {
    const auto day = [](const QString& iso) {
        return QLocale().toString(QDate::fromString(iso, Qt::ISODate),
                                  QLocale().dateFormat(QLocale::LongFormat).remove("dddd, ").remove("dddd").trimmed());
    };
    return day(period.from) + " – " + day(period.to);
}

void addCounts(ReportTable& table, const QString& name, qint64 now, qint64 before) {
    const qint64 change = now - before;
    table.rows.push_back({name,
                          countCell(now),
                          countCell(before),
                          {(change > 0 ? "+" : "") + countText(change), QString::number(change)}});
}

void addAmounts(ReportTable& table, const QString& name, const std::vector<Money>& now,
                const std::vector<Money>& before) {
    std::map<QString, std::pair<Amount, Amount>> byCurrency;
    for (const Money& each : now) {
        byCurrency[each.currency].first = each.amount;
    }
    for (const Money& each : before) {
        byCurrency[each.currency].second = each.amount;
    }
    const auto cell = [](const Amount& amount) {
        return amount.isEmpty() ? countCell(0) : ReportCell(moneyText(Money{amount}), amount.text());
    };
    for (const auto& [currency, amounts] : byCurrency) {
        table.rows.push_back(
            {currency.isEmpty() ? name : name + ", " + currency, cell(amounts.first), cell(amounts.second)});
    }
}

ReportTable chartOf(const QString& title, const QString& heading,
                    const std::map<QString, CountsBy<IncidentKind>>& counts, QString (*label)(const QString&)) {
    std::vector<std::pair<QString, CountsBy<IncidentKind>>> sorted(counts.begin(), counts.end());
    // One escaped duplicate matters more than any number of blocked ones.
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& each) {
        return std::tuple(each.second[IncidentKind::Escaped], each.second[IncidentKind::Suspected],
                          each.second[IncidentKind::Blocked]);
    });
    ReportTable table{.title = title, .headings = {heading}, .isChart = true};
    for (const IncidentKind kind : valuesOf<IncidentKind>()) {
        table.headings << incidentKindText(kind);
    }
    const auto addRow = [&table](const QString& name, const CountsBy<IncidentKind>& each) {
        std::ranges::transform(each.counts, std::back_inserter(table.rows.emplace_back(1, name)), countCell);
    };
    CountsBy<IncidentKind> others;
    for (const auto& [name, each] : sorted) {
        if (table.rows.size() < flowsCharted) {
            addRow(label(name), each);
        } else {
            others += each;
        }
    }
    if (others.total() > 0) {
        addRow(Text::tr("All others"), others);
    }
    return table;
}

ReportTable reviewTable(const IncidentFigures& figures, const QStringList& headings) {
    ReportTable table{.title = Text::tr("Time to resolve"), .headings = headings};
    const auto time = [](std::optional<qint64> milliseconds) {
        return milliseconds ? durationText(Duration(*milliseconds)) : QString("–");
    };
    table.rows = {
        {Text::tr("Incidents closed"), countCell(figures.period.closed), countCell(figures.before.closed)},
        {Text::tr("Median time"), time(figures.period.medianResolveMs), time(figures.before.medianResolveMs)},
        {Text::tr("Longest time"), time(figures.period.longestResolveMs), time(figures.before.longestResolveMs)}};
    return table;
}

ReportTable peopleTable(const IncidentFigures& figures, const QStringList& headings) {
    std::map<QString, qint64> now = figures.period.decisionsByPerson;
    std::map<QString, qint64> before = figures.before.decisionsByPerson;
    for (const auto& [name, count] : before) {
        now.try_emplace(name);
    }
    ReportTable table{.title = Text::tr("Decisions by person"), .headings = headings};
    for (const auto& [name, count] : now) {
        addCounts(table, name, count, before[name]);
    }
    return table;
}

ReportTable worstTable(const IncidentFigures& figures) {
    ReportTable table{.title = Text::tr("What got through, or may have"),
                      .headings = {Text::tr("Kind"), Text::tr("Flow"), Text::tr("Key"), Text::tr("Cause"),
                                   Text::tr("Amount"), Text::tr("Owner"), Text::tr("Fix")}};
    for (const IncidentView& each : figures.worst) {
        const QString standing = each.closedAt ? Text::tr("Closed") : Text::tr("Still open");
        table.rows.push_back({incidentKindText(each.kind), each.flow, each.key.text(), causeText(each.cause),
                              moneyText(each.amounts), each.owner,
                              each.fix.isEmpty() ? standing : standing + ": " + shortened(each.fix, 300)});
    }
    if (std::ssize(figures.worst) == GetIncidentFigures::mostListed) {
        table.note = Text::tr("Only the first %1 are listed.").arg(GetIncidentFigures::mostListed);
    }
    return table;
}

} // namespace

IncidentReport IncidentReport::of(const IncidentFigures& figures) {
    const QStringList headings{QString(), Text::tr("This period"), Text::tr("The one before"), Text::tr("Difference")};
    ReportTable items{
        .title = Text::tr("Duplicates"),
        .note =
            Text::tr("An item counts once, under its worst kind, in the period in which its duplicate was first seen."),
        .headings = headings};
    ReportTable amounts{.title = Text::tr("Amounts"),
                        .note = Text::tr("Each item's amount counts once, however often it was refused."),
                        .headings = headings.first(3)};
    for (const IncidentKind kind : {IncidentKind::Escaped, IncidentKind::Suspected, IncidentKind::Blocked}) {
        const KindFigures& now = figures.period.kinds.at(static_cast<size_t>(kind));
        const KindFigures& before = figures.before.kinds.at(static_cast<size_t>(kind));
        addCounts(items, incidentKindText(kind), now.items, before.items);
        addAmounts(amounts, incidentKindText(kind), now.amounts, before.amounts);
    }
    addCounts(items, Text::tr("Refused claims"), figures.period.refusals, figures.before.refusals);
    addAmounts(amounts, Text::tr("Recovered"), figures.period.recovered, figures.before.recovered);
    return {.title = Text::tr("Report on duplicates"),
            .lead = {periodText(figures.period) + " (" + figures.zone + u')',
                     Text::tr("Compared with %1").arg(periodText(figures.before))},
            .tables = {items, amounts,
                       chartOf(Text::tr("By cause"), Text::tr("Cause"), figures.period.byCause,
                               [](const QString& name) { return causeText(parseEnum<IncidentCause>(name)); }),
                       chartOf(Text::tr("By flow"), Text::tr("Flow"), figures.period.byFlow,
                               [](const QString& name) { return name; }),
                       worstTable(figures), reviewTable(figures, headings.first(3)), peopleTable(figures, headings)}};
}

} // namespace oncebook
