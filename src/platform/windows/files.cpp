#include "platform/files.h"

#include <windows.h>

namespace oncebook {

namespace {

std::error_code lastError() {
    return {static_cast<int>(::GetLastError()), std::system_category()};
}

HANDLE openShared(const std::filesystem::path& path, DWORD disposition, DWORD flags) {
    return ::CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE,
                         FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, disposition, flags, nullptr);
}

std::error_code flush(const std::filesystem::path& path, DWORD flags) {
    const HANDLE handle = openShared(path, OPEN_EXISTING, flags);
    if (handle == INVALID_HANDLE_VALUE) {
        return lastError();
    }
    const std::error_code error = ::FlushFileBuffers(handle) != 0 ? std::error_code() : lastError();
    ::CloseHandle(handle);
    return error;
}

HANDLE asHandle(std::intptr_t number) {
    return reinterpret_cast<HANDLE>(number);
}

} // namespace

std::error_code syncFile(const std::filesystem::path& file) {
    return flush(file, FILE_ATTRIBUTE_NORMAL);
}

std::error_code syncFolder(const std::filesystem::path& folder) {
    return flush(folder, FILE_FLAG_BACKUP_SEMANTICS);
}

void startWriteBack(const char* /*file*/, std::int64_t /*length*/) noexcept {}

// The file gets its access list from the folder, as SQLite's own files do.
FileLock::FileLock(const std::filesystem::path& file, const std::filesystem::path& /*guarded*/)
    : m_handle(reinterpret_cast<std::intptr_t>(openShared(file, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL))) {
    if (asHandle(m_handle) == INVALID_HANDLE_VALUE) {
        throw std::system_error(lastError());
    }
}

FileLock::~FileLock() {
    // Closing alone releases a lock only when the system gets round to it.
    unlock();
    ::CloseHandle(asHandle(m_handle));
}

bool FileLock::tryLock() const {
    OVERLAPPED start{};
    if (::LockFileEx(asHandle(m_handle), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start) != 0) {
        return true;
    }
    if (::GetLastError() != ERROR_LOCK_VIOLATION) {
        throw std::system_error(lastError());
    }
    return false;
}

void FileLock::unlock() const noexcept {
    OVERLAPPED start{};
    ::UnlockFileEx(asHandle(m_handle), 0, 1, 0, &start);
}

} // namespace oncebook
