#pragma once

#include <atomic>

namespace oncebook::test {

enum class DiskCall { Write = 1, Sync = 2, OpenForWriting = 4 };

/// Shared through a mapped file, so that a test can start and end a fault in a program that is running.
struct DiskPlan {
    static constexpr const char* fileVariable = "ONCEBOOK_DISK_PLAN";
    /// Only this file is touched, and those whose names begin with it.
    static constexpr const char* ledgerVariable = "ONCEBOOK_DISK_LEDGER";

    std::atomic<int> calls; ///< the DiskCall bits that count; none on a sound disk
    std::atomic<int> error;
    std::atomic<int> first; ///< the counted calls from this one to `last` fail
    std::atomic<int> last;
    std::atomic<int> counted;
};

} // namespace oncebook::test
