#include "store/sqlite/commit_writes.h"

#include "platform/files.h"

#include <algorithm>
#include <utility>

namespace oncebook {

namespace {
/// SQLite's own layer writes less than 128 KiB at a time.
constexpr sqlite3_int64 mostGathered = 120LL * 1024;
constexpr sqlite3_int64 writeBackStep = 512LL * 1024;
constexpr sqlite3_int64 roomStep = 1024LL * 1024;

bool passesStep(sqlite3_int64 from, sqlite3_int64 to, sqlite3_int64 step) {
    return from / step != to / step;
}
} // namespace

CommitWrites::CommitWrites(sqlite3* connection) : m_connection(connection) {
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_JOURNAL_POINTER, static_cast<void*>(&m_log));
    if (m_log == nullptr || m_log->pMethods == nullptr) {
        return;
    }
    m_system = m_log->pMethods;
    m_methods = {*m_system, this};
    m_methods.xWrite = write;
    m_methods.xRead = afterWriting<&sqlite3_io_methods::xRead>;
    m_methods.xSync = sync;
    m_methods.xTruncate = afterWriting<&sqlite3_io_methods::xTruncate>;
    m_methods.xFileSize = afterWriting<&sqlite3_io_methods::xFileSize>;
    m_log->pMethods = &m_methods;
    m_bytes.reserve(mostGathered);
}

CommitWrites::~CommitWrites() {
    if (m_system != nullptr && m_log->pMethods == &m_methods) {
        m_log->pMethods = m_system;
    }
}

CommitWrites& CommitWrites::of(sqlite3_file* log) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-static-cast-downcast): only these methods lead here
    return *static_cast<const Methods*>(log->pMethods)->owner;
}

int CommitWrites::write(sqlite3_file* log, const void* data, int length, sqlite3_int64 offset) {
    CommitWrites& self = of(log);
    if (offset != self.m_start + std::ssize(self.m_bytes) || std::ssize(self.m_bytes) + length > mostGathered) {
        if (const int code = self.writeOut(); code != SQLITE_OK) {
            return code;
        }
        self.m_start = offset;
    }
    self.m_bytes.append(static_cast<const char*>(data), length);
    return SQLITE_OK;
}

template <auto Method, class... Arguments>
int CommitWrites::afterWriting(sqlite3_file* log, Arguments... arguments) {
    CommitWrites& self = of(log);
    const int code = self.writeOut();
    return code != SQLITE_OK ? code : (self.m_system->*Method)(log, arguments...);
}

int CommitWrites::sync(sqlite3_file* log, int flags) {
    CommitWrites& self = of(log);
    if (const int code = self.writeOut(); code != SQLITE_OK) {
        return code;
    }
    self.makeRoomAhead();
    return self.m_system->xSync(log, flags);
}

int CommitWrites::writeOut() {
    const int code = m_bytes.empty()
                         ? SQLITE_OK
                         : m_system->xWrite(m_log, m_bytes.data(), static_cast<int>(m_bytes.size()), m_start);
    m_start += std::ssize(m_bytes);
    const sqlite3_int64 before = std::exchange(m_written, m_written + std::ssize(m_bytes));
    m_bytes.clear();
    // The disk takes the start of a large commit while SQLite is still putting out the rest.
    if (code == SQLITE_OK && passesStep(before, m_written, writeBackStep)) {
        startWriteBack(sqlite3_filename_wal(sqlite3_db_filename(m_connection, "main")), m_start);
    }
    return code;
}

// A small commit takes twice as long to sync if it makes the file longer. SQLite reads no further than the first frame
// that is not valid, so zeros do no harm, and neither does a failure to write them.
void CommitWrites::makeRoomAhead() {
    sqlite3_int64 size = 0;
    if (m_written > mostGathered || !passesStep(m_start - m_written, m_start, roomStep)
        || m_system->xFileSize(m_log, &size) != SQLITE_OK) {
        return;
    }
    const std::string zeros(mostGathered, '\0');
    for (const sqlite3_int64 end = ((m_start / roomStep) + 1) * roomStep; size < end; size += mostGathered) {
        if (m_system->xWrite(m_log, zeros.data(), static_cast<int>(std::min(mostGathered, end - size)), size)
            != SQLITE_OK) {
            return;
        }
    }
}

} // namespace oncebook
