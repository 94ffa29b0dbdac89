#include "platform/process_group.h"

#include <csignal>
#include <unistd.h>

namespace oncebook {

void ProcessGroup::lead() noexcept {
    ::setpgid(0, 0);
}

ProcessGroup::ProcessGroup(std::int64_t child, Reach reach) : m_child(child), m_reach(reach) {}

void ProcessGroup::passOn(int signal) const {
    const auto id = static_cast<pid_t>(m_child);
    // Just after the start, the group may not exist yet.
    if (id > 0 && (m_reach == Reach::Child || ::kill(-id, signal) != 0)) {
        ::kill(id, signal);
    }
}

void ProcessGroup::kill() const {
    passOn(SIGKILL);
}

} // namespace oncebook
