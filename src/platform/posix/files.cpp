#include "platform/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace oncebook {

namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

int syncDescriptor(int descriptor) {
#ifdef F_FULLFSYNC
    // On macOS, fsync leaves the data in the drive's cache.
    return ::fcntl(descriptor, F_FULLFSYNC);
#else
    return ::fsync(descriptor);
#endif
}

int openLike(const std::filesystem::path& file, const std::filesystem::path& guarded) {
    struct stat model{};
    const bool hasModel = ::stat(guarded.c_str(), &model) == 0;
    const mode_t mode = hasModel ? model.st_mode & 0666 : 0600;
    const int descriptor = ::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, mode);
    if (descriptor < 0) {
        throw std::system_error(lastError());
    }
    // As SQLite does for its own files: whatever the umask, and whoever comes first.
    if (hasModel) {
        [[maybe_unused]] const int owned = ::fchown(descriptor, ::geteuid() == 0 ? model.st_uid : -1, model.st_gid);
        ::fchmod(descriptor, mode);
    }
    return descriptor;
}

} // namespace

std::error_code syncFile(const std::filesystem::path& file) {
    const int descriptor = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return lastError();
    }
    const std::error_code error = syncDescriptor(descriptor) == 0 ? std::error_code() : lastError();
    ::close(descriptor);
    return error;
}

std::error_code syncFolder(const std::filesystem::path& folder) {
    return syncFile(folder);
}

void startWriteBack([[maybe_unused]] const char* file, [[maybe_unused]] std::int64_t length) noexcept {
#ifdef SYNC_FILE_RANGE_WRITE
    if (const int descriptor = ::open(file, O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        ::sync_file_range(descriptor, 0, length, SYNC_FILE_RANGE_WRITE);
        ::close(descriptor);
    }
#endif
}

FileLock::FileLock(const std::filesystem::path& file, const std::filesystem::path& guarded)
    : m_handle(openLike(file, guarded)) {}

FileLock::~FileLock() {
    ::close(static_cast<int>(m_handle));
}

bool FileLock::tryLock() const {
    if (::flock(static_cast<int>(m_handle), LOCK_EX | LOCK_NB) == 0) {
        return true;
    }
    if (errno != EWOULDBLOCK && errno != EINTR) {
        throw std::system_error(lastError());
    }
    return false;
}

void FileLock::unlock() const noexcept {
    ::flock(static_cast<int>(m_handle), LOCK_UN);
}

} // namespace oncebook
