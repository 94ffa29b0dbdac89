#pragma once

#include "core/records.h"
#include "store/connection.h"

/// Counts of items by state: for each flow, each batch, and each quarter hour in which items were first seen.
namespace oncebook {

enum class TallyScope { Flow, Batch, Time };
constexpr auto namesOf(TallyScope) {
    return names("flow", "batch", "time");
}

/// Every time zone's days begin on a quarter hour.
constexpr Duration timeSlot = 15min;
inline qint64 timeSlotOf(Instant instant) {
    return instant.time_since_epoch() / timeSlot;
}

struct TallyRow {
    TallyScope scope = TallyScope::Flow;
    qint64 owner = 0; ///< a flow's id, or a time slot
    QString batch;
    CountsBy<State> states;
    ItemId firstItem{};
    ItemId lastItem{};
    Instant lastAt;
};

/// Gathers a transaction's changes, so that each tally is written once.
class TallyChanges {
public:
    /// `before` is null for a new item.
    void count(const Item* before, const Item& after, Instant now);
    void uncount(const Item& item, Instant now);
    void write(Connection& db);

private:
    void add(TallyScope scope, qint64 owner, const QString& batch, const Item* before, const Item& after, Instant now);

    std::map<std::tuple<TallyScope, qint64, QString>, TallyRow> m_changes;
    bool m_mayEmpty = false;
};

std::vector<TallyRow> flowTallies(Connection& db);
std::vector<TallyRow> timeTallies(Connection& db, Instant from);
/// Batches with open items first, then the newest.
std::vector<TallyRow> batchTallies(Connection& db, const Sql& owners, int most);
std::optional<TallyRow> batchTally(Connection& db, FlowId flow, const QString& batch);

} // namespace oncebook
