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
            "INSERT INTO tallies VALUES (?, ?, coalesce(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
            " received = received + excluded.received, processing = processing + excluded.processing,"
            " failed = failed + excluded.failed, needs_review = needs_review + excluded.needs_review,"
            " done = done + excluded.done, dismissed = dismissed + excluded.dismissed,"
            " first_item = min(first_item, excluded.first_item), last_item = max(last_item, excluded.last_item),"
            " last_at = excluded.last_at",
            row.scope, row.owner, row.batch, row.states[State::Received], row.states[State::Processing],
            row.states[State::Failed], row.states[State::NeedsReview], row.states[State::Done],
            row.states[State::Dismissed], row.firstItem, row.lastItem, row.lastAt);
    }
}

std::vector<TallyRow> flowTallies(Connection& db) {
    return TallyTable::select(db, "WHERE scope = 'flow'");
}

std::vector<TallyRow> timeTallies(Connection& db, Instant from) {
    return TallyTable::select(db, {"WHERE scope = 'time' AND owner >= ?", timeSlotOf(from)});
}

std::vector<TallyRow> batchTallies(Connection& db, int most) {
    return TallyTable::select(
        db,
        {"WHERE scope = 'batch' ORDER BY received + processing + failed + needs_review = 0, first_item DESC LIMIT ?",
         most});
}

std::optional<TallyRow> batchTally(Connection& db, FlowId flow, const QString& batch) {
    return TallyTable::find(db, {"WHERE scope = 'batch' AND owner = ? AND batch = ?", flow, batch});
}

} // namespace oncebook
