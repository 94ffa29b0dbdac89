#include "store/reader_pool.h"

#include <QScopeGuard>

namespace oncebook {

namespace {
constexpr size_t mostReaders = 6;
} // namespace

ReaderPool::ReaderPool(Store& store, Clock clock) : m_store(store), m_clock(std::move(clock)) {}

ReaderPool::~ReaderPool() {
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
        for (Job* job : m_unfinished) {
            job->cancelled() = true;
        }
    }
    m_wake.notify_all();
    for (const auto& thread : m_threads) {
        thread->wait();
    }
}

void ReaderPool::submit(std::shared_ptr<Job> job) {
    const std::scoped_lock lock(m_mutex);
    m_unfinished.insert(job.get());
    m_waiting.push_back(std::move(job));
    if (m_unfinished.size() > m_threads.size() && m_threads.size() < mostReaders && !m_stopping) {
        m_threads.emplace_back(QThread::create([this] { serve(); }))->setObjectName("ledger-reader");
        m_threads.back()->start();
    }
    m_wake.notify_one();
}

std::shared_ptr<Job> ReaderPool::takeNext() {
    std::unique_lock lock(m_mutex);
    m_wake.wait(lock, [this] { return m_stopping || !m_waiting.empty(); });
    if (m_waiting.empty()) {
        return nullptr;
    }
    std::shared_ptr<Job> job = std::move(m_waiting.front());
    m_waiting.pop_front();
    return job;
}

void ReaderPool::serve() {
    std::unique_ptr<Connection> db;
    Flows flows;
    while (const std::shared_ptr<Job> job = takeNext()) {
        const std::optional<Failure> failure = failureOf([&] {
            if (job->cancelled()) {
                throw Failure(Problem::Cancelled, Text::tr("The request was cancelled."));
            }
            if (!db) {
                db = m_store.connect(Access::Read);
            }
            const auto end = qScopeGuard([&db] {
                db->watch(nullptr);
                db->rollback();
            });
            db->begin();
            db->watch(&job->cancelled());
            flows.recheck();
            Transaction transaction{.db = *db, .flows = flows, .now = m_clock ? m_clock() : db->now()};
            job->run(transaction);
        });
        {
            const std::scoped_lock lock(m_mutex);
            m_unfinished.erase(job.get());
        }
        job->finish(failure);
    }
}

} // namespace oncebook
