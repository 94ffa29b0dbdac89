#include "store/tallies.h"

#include "store/table.h"

namespace oncebook {

namespace {

struct TallyShape {
    using Row = TallyRow;
    static constexpr const char* name = "tallies";
    static void form(auto& row, auto&& column) {
        column("scope", row.scope);
        column("owner", row.owner);
        column("batch", row.batch);
        CountsBy<State>::form(row.states, column);
        column("first_item", row.firstItem);
        column("last_item", row.lastItem);
        column("last_at", row.lastAt);
    }
};
using TallyTable = Table<TallyShape>;

} // namespace

void TallyChanges::count(const Item* before, const Item& after, Instant now) {
    const auto flow = static_cast<qint64>(after.flowId);
    // Also when no count changes, since a flow's tally holds its last activity.
    add(TallyScope::Flow, flow, {}, before, after, now);
    const bool moved = before == nullptr || before->state != after.state;
    if (moved) {
        add(TallyScope::Time, timeSlotOf(after.createdAt), {}, before, after, now);
    }
    // An item can join a batch, but never leaves one.
    const bool joined = before != nullptr && before->batch.isEmpty();
    if (!after.batch.isEmpty() && (moved || joined)) {
        add(TallyScope::Batch, flow, after.batch, joined ? nullptr : before, after, now);
    }
}

void TallyChanges::uncount(const Item& item, Instant now) {
    const auto remove = [&](TallyScope scope, qint64 owner, const QString& batch) {
        add(scope, owner, batch, &item, item, now);
        --m_changes.at({scope, owner, batch}).states[item.state];
    };
    remove(TallyScope::Flow, static_cast<qint64>(item.flowId), {});
    remove(TallyScope::Time, timeSlotOf(item.createdAt), {});
    if (!item.batch.isEmpty()) {
        remove(TallyScope::Batch, static_cast<qint64>(item.flowId), item.batch);
    }
    m_mayEmpty = true;
}

void TallyChanges::add(TallyScope scope, qint64 owner, const QString& batch, const Item* before, const Item& after,
                       Instant now) {
    TallyRow& row = m_changes
                        .try_emplace({scope, owner, batch},
                                     TallyRow{.scope = scope, .owner = owner, .batch = batch, .firstItem = after.id})
                        .first->second;
    if (before != nullptr) {
        --row.states[before->state];
    }
    ++row.states[after.state];
    row.firstItem = std::min(row.firstItem, after.id);
    row.lastItem = std::max(row.lastItem, after.id);
    row.lastAt = now;
}

void TallyChanges::write(Connection& db) {
    for (const auto& [identity, row] : std::exchange(m_changes, {})) {
        db.execute(
            "INSERT INTO tallies AS t VALUES (?, ?, coalesce(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (scope, "
            "owner, batch) DO UPDATE SET"
            " received = t.received + excluded.received, processing = t.processing + excluded.processing,"
            " failed = t.failed + excluded.failed, needs_review = t.needs_review + excluded.needs_review,"
            " done = t.done + excluded.done, dismissed = t.dismissed + excluded.dismissed,"
            " first_item = CASE WHEN excluded.first_item < t.first_item THEN excluded.first_item ELSE t.first_item END,"
            " last_item = CASE WHEN excluded.last_item > t.last_item THEN excluded.last_item ELSE t.last_item END,"
            " last_at = excluded.last_at",
            row.scope, row.owner, row.batch, row.states[State::Received], row.states[State::Processing],
            row.states[State::Failed], row.states[State::NeedsReview], row.states[State::Done],
            row.states[State::Dismissed], row.firstItem, row.lastItem, row.lastAt);
    }
    if (std::exchange(m_mayEmpty, false)) {
        db.execute("DELETE FROM tallies WHERE received + processing + failed + needs_review + done + dismissed = 0");
    }
}

std::vector<TallyRow> flowTallies(Connection& db) {
    return TallyTable::select(db, "WHERE scope = 'flow'");
}

std::vector<TallyRow> timeTallies(Connection& db, Instant from) {
    return TallyTable::select(db, {"WHERE scope = 'time' AND owner >= ?", timeSlotOf(from)});
}

std::vector<TallyRow> batchTallies(Connection& db, const Sql& owners, int most) {
    return TallyTable::select(
        db, "WHERE scope = 'batch' AND " + owners
                + Sql(" ORDER BY received + processing + failed + needs_review = 0, first_item DESC LIMIT ?", most));
}

std::optional<TallyRow> batchTally(Connection& db, FlowId flow, const QString& batch) {
    return TallyTable::find(db, {"WHERE scope = 'batch' AND owner = ? AND batch = ?", flow, batch});
}

} // namespace oncebook
