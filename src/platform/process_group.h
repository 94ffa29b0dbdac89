#pragma once

#include <cstdint>
#include <memory>

namespace oncebook {

/// Reaches a child process, and with Reach::Descendants whatever that has started. Use it only while the child has
/// not been waited for, since its id may then be another's.
class ProcessGroup {
public:
    enum class Reach : std::uint8_t { Child, Descendants };

    /// Where processes are forked, a child whose descendants are to be reached calls this before it runs its program.
    static void lead() noexcept;

    ProcessGroup(std::int64_t child, Reach reach);

    /// Of a signal that StopWatcher has caught.
    void passOn(int signal) const;
    /// The child's end then counts as a crash, never as an exit code of its own.
    void kill() const;

private:
    std::int64_t m_child;
    Reach m_reach;
    std::shared_ptr<void> m_job; ///< Windows has these in place of groups
};

} // namespace oncebook
