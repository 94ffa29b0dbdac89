#pragma once

#include "store/filter_sql.h"

namespace oncebook {

struct Ordering {
    SortColumn column = SortColumn::Created;
    bool descending = true;
};

struct FoundItem {
    Item item;
    /// Its place in the order: a page can start after it, in either direction.
    QString cursor;
    bool matches = true;
};

/// Finds the items that match a filter, at any depth of a large ledger.
/// SQLite keeps no statistics here that could tell a rare value from a common one, so the indexes are tried out.
class ItemSearch {
public:
    ItemSearch(const Transaction& transaction, Filter filter, bool seesContent);

    std::vector<FoundItem> page(Ordering ordering, const QString& afterCursor, int most);
    /// These items as they are now, whether or not they still match.
    std::vector<FoundItem> reread(const std::vector<ItemId>& ids, Ordering ordering);
    qint64 count();
    /// In no particular order.
    void forEach(const std::function<void(const Item&)>& visit);

    struct Scanned {
        Item item;
        JsonText payload;
        JsonText data;
        std::optional<Instant> effectSince;
    };
    /// Oldest first, with either the content or the earliest time at which an effect may have begun, until `visit`
    /// returns false.
    void scan(ItemId after, int most, bool withContent, const std::function<bool(Scanned)>& visit);

    struct CauseCount {
        QString cause;
        qint64 items = 0;
    };
    /// The most common first.
    std::vector<CauseCount> causes(int most);

private:
    /// The term with the fewest candidates, if that is under `cap`.
    const TermSql* narrowest(qint64 cap);
    [[nodiscard]] Sql fromCandidates(const TermSql& term) const;
    [[nodiscard]] Sql fromWalk(SortColumn column) const;
    Sql fromAnyOrder();
    void checkMaySortBy(SortColumn column) const;
    std::optional<qint64> countFromTallies();

    const Transaction& m_transaction;
    Filter m_filter;
    bool m_seesContent;
    std::vector<TermSql> m_terms;
    Sql m_condition;
};

} // namespace oncebook
