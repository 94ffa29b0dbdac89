#include "store/sqlite/write_lock.h"

#include "core/failure.h"
#include "core/instant.h"

#include <QDeadlineTimer>
#include <QScopeGuard>

#include <sys/file.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

namespace oncebook {

namespace {

constexpr auto longestWait = 30s;

void openLockFile(QFile& file, const QString& ledgerPath) {
    if (file.isOpen()) {
        return;
    }
    if (!file.open(QIODevice::ReadWrite, QFile::permissions(ledgerPath))) {
        throw Failure(Problem::Storage, Text::tr("Cannot open %1: %2").arg(file.fileName(), file.errorString()));
    }
    // As SQLite does for its own files: whatever the umask, and whoever comes first, all who may use the ledger can.
    if (struct stat ledger{}; ::stat(QFile::encodeName(ledgerPath).constData(), &ledger) == 0) {
        [[maybe_unused]] const int owned =
            ::fchown(file.handle(), ::geteuid() == 0 ? ledger.st_uid : -1, ledger.st_gid);
        ::fchmod(file.handle(), ledger.st_mode & 0666);
    }
}

void acquire(QFile& file, const QDeadlineTimer& deadline) {
    // Polled, since a waiting flock cannot be given a time limit.
    for (auto pause = 20us; ::flock(file.handle(), LOCK_EX | LOCK_NB) != 0; pause = std::min(pause * 2, 1000us)) {
        if (errno != EWOULDBLOCK && errno != EINTR) {
            throw Failure(Problem::Storage,
                          Text::tr("Cannot lock %1: %2").arg(file.fileName(), qt_error_string(errno)));
        }
        if (deadline.hasExpired()) {
            throw Failure(
                Problem::Busy,
                Text::tr("Another process has kept the ledger locked for %1.").arg(formatDuration(longestWait)));
        }
        std::this_thread::sleep_for(pause);
    }
}

} // namespace

WriteLock::WriteLock(const QString& ledgerPath)
    : m_ledgerPath(ledgerPath), m_lock(ledgerPath + "-lock"), m_queue(ledgerPath + "-queue") {}

void WriteLock::lock() {
    openLockFile(m_queue, m_ledgerPath);
    openLockFile(m_lock, m_ledgerPath);
    // Whoever waits holds the queue, so the process that has just unlocked cannot get back in first.
    const QDeadlineTimer deadline(longestWait);
    acquire(m_queue, deadline);
    const auto leaveQueue = qScopeGuard([this] { ::flock(m_queue.handle(), LOCK_UN); });
    acquire(m_lock, deadline);
}

void WriteLock::unlock() noexcept {
    if (m_lock.isOpen()) {
        ::flock(m_lock.handle(), LOCK_UN);
    }
}

} // namespace oncebook
