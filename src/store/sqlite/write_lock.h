#pragma once

#include "platform/files.h"

#include <QString>

#include <optional>

namespace oncebook {

/// The lock under which every process writes and checkpoints.
/// SQLite's own is no queue, so a busy service would starve a console, and it lets a checkpoint race a write,
/// which corrupts a file before SQLite 3.51.3. The system releases this one when its process dies.
class WriteLock {
public:
    explicit WriteLock(QString ledgerPath) : m_ledgerPath(std::move(ledgerPath)) {}

    /// Gives up with a Failure if another process keeps the lock for very long.
    void lock();
    void unlock() noexcept;

private:
    QString m_ledgerPath;
    std::optional<FileLock> m_lock;
    std::optional<FileLock> m_queue;
};

} // namespace oncebook
