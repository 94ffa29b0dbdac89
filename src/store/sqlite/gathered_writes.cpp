#include "store/sqlite/gathered_writes.h"

namespace oncebook {

namespace {
/// SQLite's own layer writes less than 128 KiB at a time.
constexpr size_t mostGathered = size_t{120} * 1024;
} // namespace

GatheredWrites::GatheredWrites(sqlite3* connection) {
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_JOURNAL_POINTER, static_cast<void*>(&m_log));
    if (m_log == nullptr || m_log->pMethods == nullptr) {
        return;
    }
    m_system = m_log->pMethods;
    m_methods = {*m_system, this};
    m_methods.xWrite = write;
    m_methods.xRead = afterWriting<&sqlite3_io_methods::xRead>;
    m_methods.xSync = afterWriting<&sqlite3_io_methods::xSync>;
    m_methods.xTruncate = afterWriting<&sqlite3_io_methods::xTruncate>;
    m_methods.xFileSize = afterWriting<&sqlite3_io_methods::xFileSize>;
    m_log->pMethods = &m_methods;
    m_bytes.reserve(mostGathered);
}

GatheredWrites::~GatheredWrites() {
    if (m_system != nullptr && m_log->pMethods == &m_methods) {
        m_log->pMethods = m_system;
    }
}

GatheredWrites& GatheredWrites::of(sqlite3_file* log) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-static-cast-downcast): only these methods lead here
    return *static_cast<const Methods*>(log->pMethods)->owner;
}

int GatheredWrites::write(sqlite3_file* log, const void* data, int length, sqlite3_int64 offset) {
    GatheredWrites& self = of(log);
    if (offset != self.m_start + std::ssize(self.m_bytes) || self.m_bytes.size() + length > mostGathered) {
        if (const int code = self.writeOut(); code != SQLITE_OK) {
            return code;
        }
        self.m_start = offset;
    }
    self.m_bytes.append(static_cast<const char*>(data), length);
    return SQLITE_OK;
}

template <auto Method, class... Arguments>
int GatheredWrites::afterWriting(sqlite3_file* log, Arguments... arguments) {
    GatheredWrites& self = of(log);
    const int code = self.writeOut();
    return code != SQLITE_OK ? code : (self.m_system->*Method)(log, arguments...);
}

int GatheredWrites::writeOut() {
    const int code = m_bytes.empty()
                         ? SQLITE_OK
                         : m_system->xWrite(m_log, m_bytes.data(), static_cast<int>(m_bytes.size()), m_start);
    m_start += std::ssize(m_bytes);
    m_bytes.clear();
    return code;
}

} // namespace oncebook
