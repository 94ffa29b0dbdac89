#pragma once

#include <QtGlobal>

#include <atomic>
#include <thread>

struct sqlite3;

namespace oncebook {

/// Keeps syncing a ledger's file while it lives, so that the disk works while a checkpoint is still
/// copying. Nothing relies on it: the checkpoint ends with a sync of its own.
class EarlySync {
public:
    explicit EarlySync(sqlite3* connection);
    ~EarlySync();
    Q_DISABLE_COPY_MOVE(EarlySync)

private:
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

} // namespace oncebook
