#include "store/group_commit.h"

#include "store/meta_rows.h"
#include "store/read_ahead.h"

#include <QScopeGuard>

namespace oncebook {

GroupCommit::GroupCommit(Store& store, Clock clock)
    : m_store(store), m_clock(std::move(clock)), m_thread(QThread::create([this] { serve(); })) {
    m_thread->setObjectName("ledger-writer");
    m_thread->start();
}

GroupCommit::~GroupCommit() {
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_wake.notify_one();
    m_thread->wait();
}

void GroupCommit::submit(std::shared_ptr<Job> job) {
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting.push_back({.job = std::move(job)});
    }
    m_wake.notify_one();
}

// Busy clients fall into two groups, of which one is being answered while the other is written. If they were left
// uneven, each of those threads would wait for the other in turn.
std::vector<GroupCommit::Entry> GroupCommit::takeWaiting(size_t lastGroup) {
    constexpr size_t neverSplit = 16;
    std::vector<Entry> taken;
    const auto take = [&] {
        const size_t most = std::max(neverSplit, (m_waiting.size() + lastGroup + 1) / 2);
        const auto end = m_waiting.begin() + static_cast<std::ptrdiff_t>(std::min(most, m_waiting.size()));
        taken.assign(std::make_move_iterator(m_waiting.begin()), std::make_move_iterator(end));
        m_waiting.erase(m_waiting.begin(), end);
        return m_stopping || !taken.empty();
    };
    m_eagerWait.wait(
        [&] {
            const std::scoped_lock lock(m_mutex);
            return take();
        },
        [&] {
            std::unique_lock lock(m_mutex);
            m_wake.wait(lock, take);
        });
    return taken;
}

void GroupCommit::serve() {
    std::unique_ptr<Connection> db;
    Flows flows;
    for (std::vector<Entry> group = takeWaiting(0); !group.empty(); group = takeWaiting(group.size())) {
        const std::optional<Failure> failure = failureOf([&] {
            if (!db) {
                db = m_store.connect(Access::Write);
            }
            while (!tryCommit(*db, flows, group)) {
                flows = {};
            }
        });
        if (failure) {
            flows = {};
        }
        for (Entry& entry : group) {
            std::exchange(entry.job, {})->finish(failure ? failure : entry.failure);
        }
    }
}

// A request that fails after writing is rare, so the group is then run again without it. That is cheaper than a
// savepoint around each.
bool GroupCommit::tryCommit(Connection& db, Flows& flows, std::vector<Entry>& group) {
    auto undo = qScopeGuard([&db] { db.rollback(); });
    flows.recheck();
    Transaction transaction{.db = db, .flows = flows};
    std::optional<ReadAhead> ahead;
    if (db.dialect() == Dialect::Postgres) {
        std::vector<const Job*> jobs;
        std::ranges::transform(group, std::back_inserter(jobs), [](const Entry& each) { return each.job.get(); });
        ahead.emplace(std::move(jobs)).begin(transaction);
    } else {
        db.begin();
    }
    const qint64 writesAtStart = db.writeCount();
    for (size_t i = 0; i < group.size(); ++i) {
        Entry& entry = group[i];
        if (entry.failure) {
            continue;
        }
        if (ahead) {
            ahead->prepareFor(i, transaction);
        }
        const qint64 writes = db.writeCount();
        transaction.now = m_clock ? m_clock() : db.now();
        entry.failure = failureOf([&] { entry.job->run(transaction); });
        // After a fault of its own the database may have rolled everything back.
        if (entry.failure && (db.writeCount() != writes || entry.failure->problem() == Problem::Storage)) {
            return false;
        }
    }
    if (db.writeCount() != writesAtStart) {
        transaction.tallies.write(db);
        raiseMeta(db, Meta::Changes);
    }
    db.commit();
    undo.dismiss();
    return true;
}

} // namespace oncebook
