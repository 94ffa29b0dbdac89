#include "store/sqlite/write_lock.h"

#include "core/failure.h"
#include "core/instant.h"

#include <QDeadlineTimer>
#include <QScopeGuard>

#include <thread>

namespace oncebook {

namespace {

constexpr auto longestWait = 30s;

void acquire(std::optional<FileLock>& file, const QString& ledgerPath, const char* suffix,
             const QDeadlineTimer& deadline) {
    try {
        if (!file) {
            file.emplace((ledgerPath + suffix).toStdU16String(), ledgerPath.toStdU16String());
        }
        // Polled, since a waiting lock cannot be given a time limit.
        for (auto pause = 20us; !file->tryLock(); pause = std::min(pause * 2, 1000us)) {
            if (deadline.hasExpired()) {
                throw Failure(
                    Problem::Busy,
                    Text::tr("Another process has kept the ledger locked for %1.").arg(formatDuration(longestWait)));
            }
            std::this_thread::sleep_for(pause);
        }
    } catch (const std::system_error& error) {
        const QString message = file ? Text::tr("Cannot lock %1: %2") : Text::tr("Cannot open %1: %2");
        throw Failure(Problem::Storage, message.arg(ledgerPath + suffix, qt_error_string(error.code().value())));
    }
}

void release(const std::optional<FileLock>& file) noexcept {
    if (file) {
        file->unlock();
    }
}

} // namespace

void WriteLock::lock() {
    // Whoever waits holds the queue, so the process that has just unlocked cannot get back in first.
    const QDeadlineTimer deadline(longestWait);
    acquire(m_queue, m_ledgerPath, "-queue", deadline);
    const auto leaveQueue = qScopeGuard([this] { release(m_queue); });
    acquire(m_lock, m_ledgerPath, "-lock", deadline);
}

void WriteLock::unlock() noexcept {
    release(m_lock);
}

} // namespace oncebook
