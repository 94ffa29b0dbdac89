#pragma once

#include "store/eager_wait.h"
#include "store/transaction.h"

#include <QThread>

#include <condition_variable>
#include <mutex>

namespace oncebook {

/// Runs writes on one thread. All that arrive while one transaction is being synced share the next.
class GroupCommit {
public:
    GroupCommit(Store& store, Clock clock);
    /// Finishes the writes that are waiting.
    ~GroupCommit();
    Q_DISABLE_COPY_MOVE(GroupCommit)

    void submit(std::shared_ptr<Job> job);

private:
    struct Entry {
        std::shared_ptr<Job> job;
        std::optional<Failure> failure;
    };

    void serve();
    std::vector<Entry> takeWaiting(size_t lastGroup);
    bool tryCommit(Connection& db, Flows& flows, std::vector<Entry>& group);

    Store& m_store;
    Clock m_clock;
    EagerWait m_eagerWait;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::vector<Entry> m_waiting;
    bool m_stopping = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace oncebook
