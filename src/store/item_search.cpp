#include "store/item_search.h"

#include "store/item_table.h"
#include "store/queue_counts.h"

#include <QScopeGuard>

namespace oncebook {

namespace {

/// So few candidates can be read and sorted at once.
constexpr qint64 fewCandidates = 3000;
/// Up to here, reading all candidates still beats walking a large ledger in the hope of meeting them.
constexpr qint64 manyCandidates = 1'000'000;
constexpr Duration walkPatience = 15ms;

struct SortSql {
    std::string value;
    std::string tieBreak = "i.id";
    std::string index;
};

SortSql sortSql(SortColumn column) {
    const std::string name = QString(nameOf(column)).toStdString();
    switch (column) {
    case SortColumn::Created:
        return {.value = "i.id"};
    case SortColumn::Updated:
        return {.value = "i.updated_at", .index = "items_updated"};
    case SortColumn::Key:
        return {.value = "i.key", .tieBreak = "i.flow_id", .index = "items_key"};
    case SortColumn::Flow:
        return {.value = "(SELECT folded_name FROM flows WHERE id = i.flow_id)"};
    case SortColumn::Amount:
        return {.value = "coalesce(amount_rank(i.amount), -9223372036854775807)"};
    case SortColumn::State:
    case SortColumn::Attempts:
    case SortColumn::Duplicates:
        return {.value = "i." + name};
    default:
        return {.value = "coalesce(substr(i." + name + ", 1, 255), ' ')"};
    }
}

QString writeCursor(SortColumn column, const SqlValue& value, qint64 tieBreak) {
    const auto* number = std::get_if<qint64>(&value);
    const QString text = number != nullptr ? u'n' + QString::number(*number) : u't' + fromSql<QString>(value);
    const QString whole = nameOf(column) + u' ' + QString::number(tieBreak) + u' ' + text;
    return QString::fromLatin1(whole.toUtf8().toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

Sql afterCursorCondition(Ordering ordering, const QString& cursor) {
    if (cursor.isEmpty()) {
        return {};
    }
    const QString whole = QString::fromUtf8(QByteArray::fromBase64(cursor.toLatin1(), QByteArray::Base64UrlEncoding));
    const qint64 tieBreak = whole.section(u' ', 1, 1).toLongLong();
    const QString text = whole.section(u' ', 2);
    const SqlValue value = text.startsWith(u'n') ? SqlValue(text.mid(1).toLongLong()) : SqlValue(text.mid(1));
    if (writeCursor(ordering.column, value, tieBreak) != cursor) {
        throw badRequest(Text::tr("This cursor is not from a list with this order."));
    }
    const SortSql sort = sortSql(ordering.column);
    const std::string beyond = ordering.descending ? " < " : " > ";
    if (sort.value == sort.tieBreak) {
        return {" AND i.id" + beyond + "?", tieBreak};
    }
    return {" AND (" + sort.value + ", " + sort.tieBreak + ")" + beyond + "(?, ?)", value, tieBreak};
}

std::vector<FoundItem> readFound(Connection& db, SortColumn column, const Sql& matches, const Sql& rest) {
    static const std::string columns = ItemTable::columns("i.");
    const SortSql sort = sortSql(column);
    std::vector<FoundItem> found;
    for (Rows rows = db.query("SELECT " + columns + ", " + sort.value + ", " + sort.tieBreak + ", " + matches + rest);
         rows.next();) {
        FoundItem& each = found.emplace_back(FoundItem{.item = ItemTable::read(rows)});
        const auto value = rows.take<SqlValue>();
        each.cursor = writeCursor(column, value, rows.take<qint64>());
        rows.read(each.matches);
    }
    return found;
}

} // namespace

ItemSearch::ItemSearch(const Transaction& transaction, Filter filter, bool seesContent)
    : m_transaction(transaction), m_filter(std::move(filter)), m_seesContent(seesContent), m_condition("TRUE") {
    for (const FilterTerm& term : m_filter.terms) {
        m_condition += " AND (" + m_terms.emplace_back(sqlForTerm(transaction, term, seesContent)).condition + ")";
    }
}

const TermSql* ItemSearch::narrowest(qint64 cap) {
    const TermSql* best = nullptr;
    for (const TermSql& term : m_terms) {
        if (term.candidates.isEmpty()) {
            continue;
        }
        if (const auto count =
                m_transaction.db.value<qint64>("SELECT count(*) FROM (" + term.candidates + Sql(" LIMIT ?) AS c", cap));
            count < cap) {
            cap = count;
            best = &term;
        }
    }
    return best;
}

// The plus keeps SQLite from trading the list of ids for a range that the condition offers.
Sql ItemSearch::fromCandidates(const TermSql& term) const {
    return " FROM items i NOT INDEXED WHERE i.id IN (" + term.candidates + ") AND +(" + m_condition + ")";
}

Sql ItemSearch::fromWalk(SortColumn column) const {
    std::string index = sortSql(column).index;
    Sql condition = m_condition;
    for (const TermSql& term : m_terms) {
        // A flow is the widest of the ordered indexes, so any other is preferred.
        if (column == SortColumn::Created && !term.orderedIndex.empty() && (index.empty() || index == "items_flow")) {
            index = term.orderedIndex;
            condition = term.indexCondition.isEmpty() ? m_condition : m_condition + " AND " + term.indexCondition;
        }
    }
    return " FROM items i " + (index.empty() ? "NOT INDEXED" : "INDEXED BY " + index) + " WHERE " + condition;
}

Sql ItemSearch::fromAnyOrder() {
    const TermSql* term = narrowest(fewCandidates);
    term = term != nullptr ? term : narrowest(manyCandidates);
    return term != nullptr ? fromCandidates(*term) : fromWalk(SortColumn::Created);
}

// A cursor holds the value that it is sorted by.
void ItemSearch::checkMaySortBy(SortColumn column) const {
    if (column == SortColumn::Error && !m_seesContent) {
        throw Failure(Problem::Forbidden, Text::tr("A viewer cannot see errors, and so cannot sort by them."));
    }
}

std::vector<FoundItem> ItemSearch::page(Ordering ordering, const QString& afterCursor, int most) {
    checkMaySortBy(ordering.column);
    Connection& db = m_transaction.db;
    const SortSql sort = sortSql(ordering.column);
    const std::string direction = ordering.descending ? " DESC" : "";
    const std::string order =
        sort.value + direction + (sort.value == sort.tieBreak ? "" : ", " + sort.tieBreak + direction);
    const Sql rest = afterCursorCondition(ordering, afterCursor) + Sql(" ORDER BY " + order + " LIMIT ?", most);
    const auto read = [&](const Sql& from) {
        // Where every row must be sorted, its id is sorted in place of all its columns.
        const bool sortsAll = sort.index.empty() && ordering.column != SortColumn::Created;
        return readFound(db, ordering.column, "TRUE",
                         sortsAll ? " FROM items i WHERE i.id IN (SELECT i.id" + from + rest + ") ORDER BY " + order
                                  : from + rest);
    };

    if (const TermSql* term = narrowest(fewCandidates)) {
        return read(fromCandidates(*term));
    }
    const bool hasCandidates =
        std::ranges::any_of(m_terms, [](const TermSql& term) { return !term.candidates.isEmpty(); });
    if (!hasCandidates) {
        return read(fromWalk(ordering.column));
    }
    try {
        // Where matches are common, walking in order fills a page at once.
        db.setPatience(walkPatience);
        const auto relax = qScopeGuard([&db] { db.setPatience(std::nullopt); });
        return read(fromWalk(ordering.column));
    } catch (const OutOfPatience&) {
        const TermSql* term = narrowest(manyCandidates);
        return read(term != nullptr ? fromCandidates(*term) : fromWalk(ordering.column));
    }
}

std::vector<FoundItem> ItemSearch::reread(const std::vector<ItemId>& ids, Ordering ordering) {
    checkMaySortBy(ordering.column);
    return readFound(m_transaction.db, ordering.column, m_condition, " FROM items i WHERE i.id IN " + Sql::list(ids));
}

std::optional<qint64> ItemSearch::countFromTallies() {
    std::optional<Status> wanted;
    const Flow* flow = nullptr;
    for (const FilterTerm& term : m_filter.terms) {
        if (term.negated || term.values.size() != 1) {
            return std::nullopt;
        }
        const auto* status = std::get_if<Status>(&term.values.front());
        const auto* text = std::get_if<TextMatch>(&term.values.front());
        if (status != nullptr && !wanted
            && (*status == Status::Attention || enumNamed<State>(QString(nameOf(*status))))) {
            wanted = *status;
        } else if (term.field == FilterField::Flow && flow == nullptr && text != nullptr && !text->isPrefix) {
            flow = &m_transaction.flows.named(m_transaction.db, text->text);
        } else {
            return std::nullopt;
        }
    }
    std::vector<TallyRow> tallies = flowTallies(m_transaction.db);
    std::erase_if(tallies, [flow](const TallyRow& row) { return flow != nullptr && FlowId{row.owner} != flow->id; });
    const auto queues =
        wanted == Status::Attention ? countQueues(m_transaction, tallies) : std::map<FlowId, QueueCounts>();
    qint64 count = 0;
    for (const TallyRow& row : tallies) {
        if (wanted == Status::Attention) {
            count += queues.at(FlowId{row.owner}).attention;
        } else {
            count += wanted ? row.states[parseEnum<State>(nameOf(*wanted))] : row.states.total();
        }
    }
    return count;
}

qint64 ItemSearch::count() {
    if (const std::optional<qint64> known = countFromTallies()) {
        return *known;
    }
    const bool indexKnows = m_terms.size() == 1 && m_terms.front().candidatesAreExact;
    return m_transaction.db.value<qint64>(
        "SELECT count(*)" + (indexKnows ? " FROM (" + m_terms.front().candidates + ") AS c" : fromAnyOrder()));
}

void ItemSearch::forEach(const std::function<void(const Item&)>& visit) {
    Rows rows = m_transaction.db.query("SELECT " + ItemTable::columns("i.") + fromAnyOrder());
    while (rows.next()) {
        visit(ItemTable::read(rows));
    }
}

void ItemSearch::scan(ItemId after, int most, bool withContent, const std::function<bool(Scanned)>& visit) {
    const auto body = [](const std::string& role) {
        return ", (SELECT body FROM payloads p WHERE p.item_id = i.id AND p.role = '" + role + "')";
    };
    const std::string more = withContent ? body("current") + body("result") + ", NULL"
                                         : ", NULL, NULL, (SELECT min(started_at) FROM attempts a WHERE a.item_id = "
                                           "i.id AND a.revision = i.revision AND a.evidence <> 'none')";
    // Many candidates would be gathered anew for every page, so those are walked past instead.
    const TermSql* term = narrowest(fewCandidates);
    const Sql from = term != nullptr ? fromCandidates(*term) : fromWalk(SortColumn::Created);
    for (Rows rows = m_transaction.db.stream("SELECT " + ItemTable::columns("i.") + more + from
                                             + Sql(" AND i.id > ? ORDER BY i.id LIMIT ?", after, most));
         rows.next();) {
        Scanned scanned{.item = ItemTable::read(rows)};
        rows.read(scanned.payload, scanned.data, scanned.effectSince);
        if (!visit(std::move(scanned))) {
            return;
        }
    }
}

std::vector<ItemSearch::CauseCount> ItemSearch::causes(int most) {
    std::vector<CauseCount> all;
    const Sql sql = "SELECT i.cause, count(*)" + fromAnyOrder()
                    + Sql(" AND i.error IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ?", most);
    for (Rows rows = m_transaction.db.query(sql); rows.next();) {
        CauseCount& each = all.emplace_back();
        rows.read(each.cause, each.items);
    }
    return all;
}

} // namespace oncebook
