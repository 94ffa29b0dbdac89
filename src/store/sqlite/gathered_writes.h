#pragma once

#include <QtGlobal>

#include <sqlite3.h>
#include <string>

namespace oncebook {

/// While it lives, what a connection writes to its log goes out in large pieces, at the latest before the sync.
/// SQLite makes two system calls for each page, and those take as long as the sync does.
///
/// Only for the length of a COMMIT that syncs: others are shown its pages after that sync, so never before they are
/// written. What a failed commit leaves here is dropped, as if its write had failed.
class GatheredWrites {
public:
    explicit GatheredWrites(sqlite3* connection);
    ~GatheredWrites();
    Q_DISABLE_COPY_MOVE(GatheredWrites)

private:
    static GatheredWrites& of(sqlite3_file* log);
    static int write(sqlite3_file* log, const void* data, int length, sqlite3_int64 offset);
    /// Calls the system's own method, once nothing is held back.
    template <auto Method, class... Arguments>
    static int afterWriting(sqlite3_file* log, Arguments... arguments);
    int writeOut();

    struct Methods : sqlite3_io_methods {
        GatheredWrites* owner;
    };

    sqlite3_file* m_log = nullptr;
    const sqlite3_io_methods* m_system = nullptr;
    Methods m_methods{};
    std::string m_bytes;
    sqlite3_int64 m_start = 0;
};

} // namespace oncebook
