#pragma once

#include <cstdint>
#include <filesystem>
#include <system_error>

namespace oncebook {

/// Returns once a closed file's contents are on the disk itself.
[[nodiscard]] std::error_code syncFile(const std::filesystem::path& file);

/// The same for the names in a folder, as after a rename.
[[nodiscard]] std::error_code syncFolder(const std::filesystem::path& folder);

/// Lets the disk begin on a file's first so many bytes, where the system has a way to. It promises nothing, and leaves
/// a failure for the next sync to report. It opens and closes the file, which drops this process's POSIX locks on it.
void startWriteBack(const char* file, std::int64_t length) noexcept;

/// A lock that shuts out other processes, and other objects in this one. The system releases it when its process dies.
/// Failures are thrown as std::system_error.
class FileLock {
public:
    /// Makes the file if need be. All who may use `guarded` may then use it too.
    FileLock(const std::filesystem::path& file, const std::filesystem::path& guarded);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock(FileLock&&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    FileLock& operator=(FileLock&&) = delete;

    [[nodiscard]] bool tryLock() const;
    void unlock() const noexcept;

private:
    std::intptr_t m_handle;
};

} // namespace oncebook
