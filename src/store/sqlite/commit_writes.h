#pragma once

#include <QtGlobal>

#include <sqlite3.h>
#include <string>

namespace oncebook {

/// Shortens a commit's way to the disk. While it lives, what a connection writes to its log goes out in large pieces,
/// at the latest before the sync: SQLite makes two system calls for each page, and those take as long as the sync does.
///
/// Only for the length of a COMMIT that syncs: others are shown its pages after that sync, so never before they are
/// written. What a failed commit leaves here is dropped, as if its write had failed.
class CommitWrites {
public:
    explicit CommitWrites(sqlite3* connection);
    ~CommitWrites();
    Q_DISABLE_COPY_MOVE(CommitWrites)

private:
    static CommitWrites& of(sqlite3_file* log);
    static int write(sqlite3_file* log, const void* data, int length, sqlite3_int64 offset);
    /// Calls the system's own method, once nothing is held back.
    template <auto Method, class... Arguments>
    static int afterWriting(sqlite3_file* log, Arguments... arguments);
    static int sync(sqlite3_file* log, int flags);
    int writeOut();
    void makeRoomAhead();

    struct Methods : sqlite3_io_methods {
        CommitWrites* owner;
    };

    sqlite3* m_connection;
    sqlite3_file* m_log = nullptr;
    const sqlite3_io_methods* m_system = nullptr;
    Methods m_methods{};
    std::string m_bytes;
    sqlite3_int64 m_start = 0;
    sqlite3_int64 m_written = 0;
};

} // namespace oncebook
