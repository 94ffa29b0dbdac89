// For LD_PRELOAD: fails the calls on a test's ledger that its DiskPlan names.

#include "disk_plan.h"

#include <array>
#include <cerrno>
#include <cstdarg>
#include <cstdlib>
#include <string>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace {

using oncebook::test::DiskCall;
using oncebook::test::DiskPlan;

DiskPlan* mapPlan() {
    const char* path = std::getenv(DiskPlan::fileVariable);
    const int file = path == nullptr ? -1 : ::openat(AT_FDCWD, path, O_RDWR | O_CLOEXEC);
    void* memory = ::mmap(nullptr, sizeof(DiskPlan), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    ::close(file);
    return memory == MAP_FAILED ? nullptr : static_cast<DiskPlan*>(memory);
}

bool fails(DiskCall call, std::string_view path) {
    static DiskPlan* const plan = mapPlan();
    const char* ledger = std::getenv(DiskPlan::ledgerVariable);
    if (plan == nullptr || ledger == nullptr || !path.starts_with(ledger)
        || (plan->calls & static_cast<int>(call)) == 0) {
        return false;
    }
    if (const int number = ++plan->counted; number < plan->first || number > plan->last) {
        return false;
    }
    errno = plan->error;
    return true;
}

bool fails(DiskCall call, int file) {
    std::array<char, 4096> path{};
    return ::readlink(("/proc/self/fd/" + std::to_string(file)).c_str(), path.data(), path.size() - 1) > 0
           && fails(call, path.data());
}

template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, name));
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" {

ssize_t pwrite64(int file, const void* bytes, size_t size, off64_t offset) {
    return fails(DiskCall::Write, file)
               ? -1
               : real<ssize_t(int, const void*, size_t, off64_t)>("pwrite64")(file, bytes, size, offset);
}

int fsync(int file) {
    return fails(DiskCall::Sync, file) ? -1 : real<int(int)>("fsync")(file);
}

int fdatasync(int file) {
    return fails(DiskCall::Sync, file) ? -1 : real<int(int)>("fdatasync")(file);
}

int open64(const char* path, int flags, ...) {
    va_list more;
    va_start(more, flags);
    const bool makesFile = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = makesFile ? va_arg(more, mode_t) : 0;
    va_end(more);
    return (flags & O_ACCMODE) != O_RDONLY && fails(DiskCall::OpenForWriting, path)
               ? -1
               : real<int(const char*, int, ...)>("open64")(path, flags, mode);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
