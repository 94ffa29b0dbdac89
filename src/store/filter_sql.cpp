#include "store/filter_sql.h"

#include "store/bulk_rows.h"
#include "store/item_table.h"
#include "store/text_index.h"

#include <set>

namespace oncebook {

namespace {

constexpr const char* notDone = "SELECT i.id FROM items i INDEXED BY items_waiting WHERE i.state <> 'done'";
constexpr const char* currentPayload = "SELECT 1 FROM payloads p WHERE p.item_id = i.id AND p.role = 'current' AND ";

/// Balanced, since SQLite limits how deep an expression may be.
Sql anyOf(std::span<const Sql> conditions) {
    if (conditions.size() < 2) {
        return conditions.empty() ? Sql("FALSE") : "(" + conditions.front() + ")";
    }
    const size_t half = conditions.size() / 2;
    return "(" + anyOf(conditions.first(half)) + " OR " + anyOf(conditions.subspan(half)) + ")";
}

Sql idsWhere(const Sql& condition) {
    return "SELECT i.id FROM items i WHERE " + condition;
}

/// The simple statuses that together make up `status`.
std::vector<Status> partsOf(Status status) {
    using enum Status;
    switch (status) {
    case Attention:
        return {Stuck, NeedsReview, Failed, Changed, Overdue};
    case Uncertain:
        return {Stuck, NeedsReview};
    case Open:
        return {Received, Processing, Failed, NeedsReview};
    default:
        return {status};
    }
}

Sql simpleCondition(Status status, const Transaction& transaction) {
    switch (status) {
    case Status::Stuck:
        return {"i.state = 'processing' AND i.waiting_since <= ?", transaction.now};
    case Status::Running:
        return {"i.state = 'processing' AND i.waiting_since > ?", transaction.now};
    case Status::Changed:
        return "i.changed_at IS NOT NULL";
    case Status::Held:
        return "i.holder IS NOT NULL";
    case Status::Overdue: {
        // No flow has this id. A CASE needs a branch, and SQLite takes no index for a condition that is plainly false.
        std::string deadlines = " WHEN 0 THEN 0";
        for (const auto& [id, flow] : transaction.flows.all(transaction.db)) {
            deadlines += " WHEN " + std::to_string(static_cast<qint64>(id)) + " THEN "
                         + std::to_string(flow.policy.startWithin.count());
        }
        return {"i.state = 'received' AND i.waiting_since < ? - CASE i.flow_id" + deadlines + " END", transaction.now};
    }
    default:
        return "i.state = '" + QString(nameOf(status)).toStdString() + "'";
    }
}

Sql simpleCandidates(Status status, const Transaction& transaction) {
    const Sql condition = simpleCondition(status, transaction);
    if (status == Status::Changed || status == Status::Held) {
        return idsWhere(condition);
    }
    return "SELECT i.id FROM items i INDEXED BY items_waiting WHERE i.state <> 'done' AND i.flow_id IN (SELECT id FROM "
           "flows) AND "
           + condition;
}

TermSql stateSql(const Transaction& transaction, const FilterTerm& term) {
    std::set<Status> parts;
    for (const FilterValue& value : term.values) {
        std::ranges::copy(partsOf(std::get<Status>(value)), std::inserter(parts, parts.end()));
    }
    TermSql sql;
    std::vector<Sql> conditions;
    for (const Status part : parts) {
        conditions.push_back(simpleCondition(part, transaction));
        if (!parts.contains(Status::Done)) {
            sql.candidates.join(" UNION ALL ", simpleCandidates(part, transaction));
        }
    }
    sql.condition = anyOf(conditions);
    sql.candidatesAreExact = parts.size() == 1 && !sql.candidates.isEmpty();
    if (!parts.contains(Status::Done) && !parts.contains(Status::Dismissed) && !parts.contains(Status::Held)) {
        sql.orderedIndex = "items_unsettled";
        sql.indexCondition = inUnsettledIndex;
    }
    return sql;
}

Sql textCondition(const std::string& column, const FilterTerm& term) {
    std::vector<Sql> conditions;
    Sql exact;
    for (const FilterValue& value : term.values) {
        const auto& match = std::get<TextMatch>(value);
        if (!match.isPrefix) {
            exact.join(", ", {"?", match.text});
        } else if (match.text.isEmpty()) {
            conditions.emplace_back(column + " IS NOT NULL");
        } else {
            conditions.emplace_back(column + " BETWEEN ? AND ?", match.text,
                                    QString(match.text + QStringView(u"\U0010FFFF").toString()));
        }
    }
    if (!exact.isEmpty()) {
        conditions.push_back(exact.values.size() == 1 ? column + " = " + exact : column + " IN (" + exact + ")");
    }
    return anyOf(conditions);
}

TermSql indexedColumnSql(const FilterTerm& term) {
    const std::string column = QString(nameOf(term.field)).toStdString();
    TermSql sql{.condition = textCondition("i." + column, term)};
    sql.candidates = idsWhere(sql.condition);
    sql.candidatesAreExact = true;
    if (term.field != FilterField::Key && term.values.size() == 1
        && !std::get<TextMatch>(term.values.front()).isPrefix) {
        sql.orderedIndex = "items_" + column;
    }
    return sql;
}

TermSql flowSql(const Transaction& transaction, const FilterTerm& term) {
    Sql ids;
    for (const FilterValue& value : term.values) {
        const auto& match = std::get<TextMatch>(value);
        if (!match.isPrefix) {
            ids.join(", ", {"?", transaction.flows.named(transaction.db, match.text).id});
            continue;
        }
        for (const auto& [id, flow] : transaction.flows.all(transaction.db)) {
            if (folded(flow.name).startsWith(folded(match.text))) {
                ids.join(", ", {"?", id});
            }
        }
    }
    const bool single = ids.values.size() == 1;
    const Sql condition = single ? "i.flow_id = " + ids : "i.flow_id IN (" + (ids.isEmpty() ? "0" : ids) + ")";
    return {.condition = condition, .candidates = idsWhere(condition), .orderedIndex = single ? "items_flow" : ""};
}

Sql timeCondition(const FilterTerm& term, const TimeRange& range) {
    const Instant from = range.from.value_or(Instant::min() + 24h);
    const Instant until = range.until.value_or(Instant::max() - 24h);
    if (term.field == FilterField::Updated) {
        return {"i.updated_at >= ? AND i.updated_at < ?", from, until};
    }
    // The tallies know which ids were given out when, which saves an index on every claim.
    const Sql stretch(" FROM tallies WHERE scope = 'time' AND owner BETWEEN ? AND ?)", timeSlotOf(from),
                      timeSlotOf(until));
    return "i.id BETWEEN (SELECT min(first_item)" + stretch + " AND (SELECT max(last_item)" + stretch
           + Sql(" AND i.created_at >= ? AND i.created_at < ?", from, until);
}

Sql amountCondition(const AmountRange& range) {
    Sql condition("i.amount IS NOT NULL");
    const std::string orEqual = range.excludesEnds ? " 0" : "= 0";
    if (!range.lowest.isEmpty()) {
        condition += {" AND compare_amounts(i.amount, ?) >" + orEqual, range.lowest};
    }
    if (!range.highest.isEmpty()) {
        condition += {" AND compare_amounts(i.amount, ?) <" + orEqual, range.highest};
    }
    return condition;
}

Sql freeTextCondition(const QString& text, bool seesContent) {
    const std::string columns = "has_text(?, i.key, i.external_id, i.source, i.run, i.batch, i.holder, i.assignee";
    if (!seesContent) {
        return {columns + ")", folded(text)};
    }
    return {columns + ", i.error) OR EXISTS (" + currentPayload + "payload_has_text(?, p.body))", folded(text),
            folded(text)};
}

/// For the terms whose values are each looked at by themselves.
TermSql valueSql(const Transaction& transaction, const FilterTerm& term, const FilterValue& value, bool seesContent) {
    if (const auto* range = std::get_if<TimeRange>(&value)) {
        const Sql condition = timeCondition(term, *range);
        return {.condition = condition, .candidates = idsWhere(condition)};
    }
    if (const auto* range = std::get_if<AmountRange>(&value)) {
        return {.condition = amountCondition(*range)};
    }
    if (const auto* part = std::get_if<BulkPart>(&value)) {
        const Sql ids = memberIds(*part, transaction.now);
        return {.condition = "EXISTS (" + ids + " AND b.item_id = i.id)", .candidates = ids};
    }
    const auto& match = std::get<TextMatch>(value);
    if (term.field == FilterField::Text) {
        return {.condition = freeTextCondition(match.text, seesContent),
                .candidates = textCandidates(transaction.db, match.text)};
    }
    if (term.field == FilterField::Id) {
        const Sql condition("i.id = ?", match.text.toLongLong());
        return {.condition = condition, .candidates = idsWhere(condition)};
    }
    const QString wanted = folded(match.text);
    // The index holds strings and numbers only.
    const bool indexed =
        !QString("true").startsWith(wanted) && !QString("false").startsWith(wanted) && !wanted.startsWith(u'{');
    return {.condition = {std::string("EXISTS (") + currentPayload + "payload_field_is(p.body, ?, ?, ?))",
                          term.payloadPath, wanted, match.isPrefix},
            .candidates = indexed ? textCandidates(transaction.db, match.text) : Sql()};
}

TermSql eachValueSql(const Transaction& transaction, const FilterTerm& term, bool seesContent) {
    constexpr size_t mostUnions = 100;
    std::vector<Sql> conditions;
    Sql candidates;
    bool allIndexed = term.values.size() <= mostUnions;
    for (const FilterValue& value : term.values) {
        const TermSql one = valueSql(transaction, term, value, seesContent);
        conditions.push_back(one.condition);
        candidates.join(" UNION ALL ", one.candidates);
        allIndexed = allIndexed && !one.candidates.isEmpty();
    }
    return {.condition = anyOf(conditions), .candidates = allIndexed ? candidates : Sql()};
}

TermSql positiveSql(const Transaction& transaction, const FilterTerm& term, bool seesContent) {
    switch (term.field) {
    case FilterField::State:
        return stateSql(transaction, term);
    case FilterField::Flow:
        return flowSql(transaction, term);
    case FilterField::Key:
    case FilterField::Source:
    case FilterField::Run:
    case FilterField::Batch:
    case FilterField::ExternalId:
    case FilterField::Holder:
    case FilterField::Assignee:
        return indexedColumnSql(term);
    case FilterField::LookUp:
        return {.condition = "i.state <> 'done' AND " + textCondition("i.lookup", term), .candidates = notDone};
    case FilterField::Currency:
        return {.condition = textCondition("i.currency", term)};
    // An item that is done has no error.
    case FilterField::Cause:
        return {.condition = textCondition("i.cause", term), .candidates = notDone};
    default:
        return eachValueSql(transaction, term, seesContent);
    }
}

} // namespace

TermSql sqlForTerm(const Transaction& transaction, const FilterTerm& term, bool seesContent) {
    if (!seesContent && (term.field == FilterField::Payload || term.field == FilterField::Cause)) {
        throw Failure(Problem::Forbidden,
                      Text::tr("A viewer cannot see payloads or errors, and so cannot filter by them."));
    }
    const TermSql sql = positiveSql(transaction, term, seesContent);
    return term.negated ? TermSql{.condition = "(" + sql.condition + ") IS NOT TRUE"} : sql;
}

TermSql sqlForStatus(const Transaction& transaction, Status status) {
    return stateSql(transaction, {.field = FilterField::State, .values = {status}});
}

} // namespace oncebook
