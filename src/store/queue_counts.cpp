#include "store/queue_counts.h"

#include "store/filter_sql.h"

namespace oncebook {

namespace {

void noteWait(QueueCounts& counts, std::optional<Instant> since) {
    if (since && (!counts.oldestWait || *since < *counts.oldestWait)) {
        counts.oldestWait = since;
    }
}

QueueCounts countFlowQueues(const Transaction& transaction, const TallyRow& tally) {
    QueueCounts counts;
    // Of the items in `state`, those that have waited since `deadline` or longer.
    const auto count = [&](Queue queue, State state, std::optional<Instant> deadline) {
        if (tally.states[state] == 0) {
            return;
        }
        const Sql from(" FROM items INDEXED BY items_waiting WHERE state <> 'done' AND state = ? AND flow_id = ? AND "
                       "waiting_since <= ?",
                       state, tally.owner, deadline.value_or(Instant::max()));
        counts.queues[queue] = deadline ? transaction.db.value<qint64>("SELECT count(*)" + from) : tally.states[state];
        noteWait(counts, transaction.db.value<std::optional<Instant>>("SELECT min(waiting_since)" + from));
    };
    count(Queue::Stuck, State::Processing, transaction.now);
    count(Queue::NeedsReview, State::NeedsReview, std::nullopt);
    count(Queue::Failed, State::Failed, std::nullopt);
    count(Queue::Overdue, State::Received,
          transaction.now - transaction.flows.withId(transaction.db, FlowId{tally.owner}).policy.startWithin - 1ms);
    counts.attention = counts.queues.total();
    return counts;
}

} // namespace

std::map<FlowId, QueueCounts> countQueues(const Transaction& transaction, const std::vector<TallyRow>& flowTallies) {
    std::map<FlowId, QueueCounts> byFlow;
    for (const TallyRow& tally : flowTallies) {
        byFlow[FlowId{tally.owner}] = countFlowQueues(transaction, tally);
    }

    const FilterTerm otherQueues{
        .field = FilterField::State, .negated = true, .values = {Status::Uncertain, Status::Failed, Status::Overdue}};
    const Sql changed =
        "SELECT i.flow_id, count(*), count(*) FILTER (WHERE " + sqlForTerm(transaction, otherQueues, false).condition
        + "), min(i.changed_at) FROM items i INDEXED BY items_changed WHERE i.changed_at IS NOT NULL GROUP BY 1";
    for (Rows rows = transaction.db.query(changed); rows.next();) {
        QueueCounts& counts = byFlow[rows.take<FlowId>()];
        rows.read(counts.queues[Queue::Changed]);
        counts.attention += rows.take<qint64>();
        noteWait(counts, rows.take<Instant>());
    }
    return byFlow;
}

qint64 countStuckInBatch(const Transaction& transaction, const TallyRow& batch) {
    if (batch.states[State::Processing] == 0) {
        return 0;
    }
    // The batch's index also lists its namesakes in other flows, so the flow's own is read unless that is far longer.
    const auto inFlow =
        transaction.db.value<qint64>("SELECT processing FROM tallies WHERE scope = 'flow' AND owner = ?", batch.owner);
    const std::string index = inFlow <= 4 * batch.states.total() ? "items_waiting" : "items_batch";
    return transaction.db.value<qint64>(Sql("SELECT count(*) FROM items i INDEXED BY " + index
                                                + " WHERE i.state <> 'done' AND i.batch = ? AND i.flow_id = ? AND ",
                                            batch.batch, batch.owner)
                                        + sqlForStatus(transaction, Status::Stuck).condition);
}

} // namespace oncebook
