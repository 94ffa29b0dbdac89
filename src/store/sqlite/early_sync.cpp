#include "store/sqlite/early_sync.h"

#include "core/instant.h"

#include <QScopeGuard>

#include <sqlite3.h>

namespace oncebook {

namespace {

// Only Linux reports a failed write to every descriptor. Elsewhere this one might take it from the checkpoint.
#ifdef Q_OS_LINUX
constexpr bool everyDescriptorHearsOfFailure = true;
#else
constexpr bool everyDescriptorHearsOfFailure = false;
#endif

void keepSyncing(const std::atomic<bool>& stopping, const char* path) {
    // Through SQLite, since closing a descriptor of ours would drop every lock that this process has on the file.
    sqlite3* own = nullptr;
    const auto close = qScopeGuard([&own] { sqlite3_close(own); });
    sqlite3_file* file = nullptr;
    if (sqlite3_open_v2(path, &own, SQLITE_OPEN_READONLY, nullptr) != SQLITE_OK
        || sqlite3_file_control(own, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)) != SQLITE_OK) {
        return;
    }
    while (!stopping && file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) == SQLITE_OK) {
        std::this_thread::sleep_for(1ms);
    }
}

} // namespace

EarlySync::EarlySync(sqlite3* connection) {
    try {
        if (everyDescriptorHearsOfFailure) {
            m_thread = std::thread(keepSyncing, std::cref(m_stopping), sqlite3_db_filename(connection, "main"));
        }
    } catch (const std::system_error& error) {
        qDebug("No early sync: %s", error.what());
    }
}

EarlySync::~EarlySync() {
    m_stopping = true;
    if (m_thread.joinable()) {
        m_thread.join();
    }
}

} // namespace oncebook
