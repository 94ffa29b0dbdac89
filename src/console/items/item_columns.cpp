#include "console/items/item_columns.h"

#include "console/look/formats.h"
#include "core/error_cause.h"
#include "core/filter_syntax.h"

namespace oncebook::console {

namespace {

constexpr QStringView payloadPrefix = u"payload.";

Cell timeCell(Instant instant, Instant now) {
    return {ageText(instant, now) + " · " + timeText(instant), Tone::Muted, fullTimeText(instant)};
}

/// For the facts that are text, and that a filter field of the same name matches exactly.
QString textFact(SortColumn fact, const ItemView& view) {
    const Item& item = view.item;
    switch (fact) {
    case SortColumn::Key:
        return item.key.text();
    case SortColumn::Flow:
        return view.flow;
    case SortColumn::Source:
        return item.source;
    case SortColumn::Run:
        return item.run;
    case SortColumn::Batch:
        return item.batch;
    case SortColumn::ExternalId:
        return item.externalId;
    case SortColumn::Holder:
        return item.holder;
    case SortColumn::Assignee:
        return item.assignee;
    default:
        return {};
    }
}

} // namespace

std::vector<ItemColumn> ItemColumn::withIds(const QStringList& ids) {
    std::vector<ItemColumn> columns;
    for (const QString& id : ids) {
        if (const std::optional<SortColumn> fact = enumNamed<SortColumn>(id)) {
            columns.emplace_back(*fact);
        } else if (id.startsWith(payloadPrefix)) {
            columns.emplace_back(id.mid(payloadPrefix.size()));
        }
    }
    return columns.empty() ? withIds({"state", "key", "flow", "amount", "created", "error"}) : columns;
}

QString ItemColumn::id() const {
    const std::optional<SortColumn> fact = sort();
    return fact ? QString(nameOf(*fact)) : payloadPrefix.toString() + payloadPath();
}

std::optional<SortColumn> ItemColumn::sort() const {
    const auto* fact = std::get_if<SortColumn>(&m_source);
    return fact == nullptr ? std::nullopt : std::optional(*fact);
}

QString ItemColumn::payloadPath() const {
    return sort() ? QString() : std::get<QString>(m_source);
}

QString ItemColumn::title() const {
    if (!sort()) {
        return payloadPath();
    }
    switch (std::get<SortColumn>(m_source)) {
    case SortColumn::Created:
        return Text::tr("First seen (%1)").arg(zoneText());
    case SortColumn::Updated:
        return Text::tr("Last change (%1)").arg(zoneText());
    case SortColumn::Key:
        return Text::tr("Key");
    case SortColumn::Flow:
        return Text::tr("Flow");
    case SortColumn::State:
        return Text::tr("State");
    case SortColumn::Attempts:
        return Text::tr("Attempts");
    case SortColumn::Duplicates:
        return Text::tr("Refused claims");
    case SortColumn::Amount:
        return Text::tr("Amount");
    case SortColumn::Source:
        return Text::tr("Source");
    case SortColumn::Run:
        return Text::tr("Run");
    case SortColumn::Batch:
        return Text::tr("Batch");
    case SortColumn::ExternalId:
        return Text::tr("Reference");
    case SortColumn::Holder:
        return Text::tr("Held by");
    case SortColumn::Assignee:
        return Text::tr("Assigned to");
    case SortColumn::Error:
        return Text::tr("Error");
    }
    return {};
}

int ItemColumn::defaultWidth() const {
    if (sort() == SortColumn::Created || sort() == SortColumn::Updated) {
        return 210;
    }
    if (sort() == SortColumn::Error) {
        return 360;
    }
    if (sort() == SortColumn::State) {
        return 150;
    }
    return isNumeric() ? 104 : 128;
}

bool ItemColumn::isNumeric() const {
    return sort() == SortColumn::Amount || sort() == SortColumn::Attempts || sort() == SortColumn::Duplicates;
}

Cell ItemColumn::cell(const ItemRow& row, Instant now) const {
    const Item& item = row.view.item;
    if (!sort()) {
        const auto found = row.fields.find(payloadPath());
        return found == row.fields.end() ? Cell() : Cell(found->second);
    }
    switch (const SortColumn fact = std::get<SortColumn>(m_source)) {
    case SortColumn::State:
        return markOf(item, row.view.overdue, now);
    case SortColumn::Created:
        return timeCell(item.createdAt, now);
    case SortColumn::Updated:
        return timeCell(item.updatedAt, now);
    case SortColumn::Attempts:
        return countText(item.attempts);
    case SortColumn::Duplicates:
        return countText(item.duplicates);
    case SortColumn::Amount:
        return moneyText(item.money);
    case SortColumn::Error:
        return item.error;
    default:
        return textFact(fact, row.view);
    }
}

QString ItemColumn::termFor(const ItemRow& row) const {
    const Item& item = row.view.item;
    const auto term = [](FilterField field, const QString& value) {
        return value.isEmpty() ? QString() : writeTerm(field, value);
    };
    if (!sort()) {
        const QString value = cell(row, {}).text;
        return value.isEmpty() ? QString() : writePayloadTerm(payloadPath(), value);
    }
    switch (const SortColumn fact = std::get<SortColumn>(m_source)) {
    case SortColumn::State:
        return row.view.stuck ? writeTerm(Status::Stuck) : term(FilterField::State, nameOf(item.state));
    case SortColumn::Created:
        return term(FilterField::Created, localTime(item.createdAt).date().toString(Qt::ISODate));
    case SortColumn::Updated:
        return term(FilterField::Updated, localTime(item.updatedAt).date().toString(Qt::ISODate));
    case SortColumn::Amount:
        return term(FilterField::Amount, item.money.amount.text());
    case SortColumn::Error:
        return term(FilterField::Cause, errorCause(item.error));
    case SortColumn::Attempts:
    case SortColumn::Duplicates:
        return {};
    default:
        return term(parseEnum<FilterField>(nameOf(fact)), textFact(fact, row.view));
    }
}

} // namespace oncebook::console
