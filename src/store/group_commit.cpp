#include "store/group_commit.h"

#include "store/dossier_rows.h"
#include "store/meta_rows.h"

#include <QScopeGuard>

namespace oncebook {

GroupCommit::GroupCommit(Store& store, Clock clock)
    : m_store(store), m_clock(std::move(clock)), m_thread(QThread::create([this] { serve(); })) {
    m_thread->setObjectName("ledger-writer");
    m_thread->start();
}

GroupCommit::~GroupCommit() {
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_wake.notify_one();
    m_thread->wait();
}

void GroupCommit::submit(std::shared_ptr<Job> job) {
    {
        const std::lock_guard lock(m_mutex);
        m_waiting.push_back({.job = std::move(job)});
    }
    m_wake.notify_one();
}

std::vector<GroupCommit::Entry> GroupCommit::takeWaiting() {
    std::vector<Entry> taken;
    const auto take = [&] {
        taken.swap(m_waiting);
        return m_stopping || !taken.empty();
    };
    m_eagerWait.wait(
        [&] {
            const std::lock_guard lock(m_mutex);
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
    for (std::vector<Entry> group = takeWaiting(); !group.empty(); group = takeWaiting()) {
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
    db.begin();
    flows.recheck();
    Transaction transaction{.db = db, .flows = flows};
    if (db.dialect() == Dialect::Postgres) {
        WantedItems wanted;
        for (Entry& entry : group) {
            const qsizetype before = wanted.size();
            entry.job->listWanted(wanted);
            entry.listsWanted = wanted.size() > before;
        }
        transaction.prefetched = prefetch(db, std::move(wanted));
    }
    const qint64 writesAtStart = db.writeCount();
    for (Entry& entry : group) {
        if (entry.failure) {
            continue;
        }
        const qint64 writes = db.writeCount();
        transaction.now = m_clock ? m_clock() : db.now();
        entry.failure = failureOf([&] { entry.job->run(transaction); });
        if (!entry.listsWanted && db.writeCount() != writes) {
            transaction.prefetched = {};
        }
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
