#pragma once

#include "store/transaction.h"

#include <QThread>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>

namespace oncebook {

/// Runs reads on a few threads, each on a snapshot of its own, so that a slow one holds up neither writes nor the rest.
class ReaderPool {
public:
    ReaderPool(Store& store, Clock clock);
    /// Cancels whatever is still being read.
    ~ReaderPool();
    Q_DISABLE_COPY_MOVE(ReaderPool)

    void submit(std::shared_ptr<Job> job);

private:
    void serve();
    std::shared_ptr<Job> takeNext();

    Store& m_store;
    Clock m_clock;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::deque<std::shared_ptr<Job>> m_waiting;
    std::set<Job*> m_unfinished;
    bool m_stopping = false;
    std::vector<std::unique_ptr<QThread>> m_threads;
};

} // namespace oncebook
