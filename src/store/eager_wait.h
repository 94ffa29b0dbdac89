#pragma once

#include <algorithm>
#include <chrono>
#include <thread>

namespace oncebook {

/// Waking a thread takes about as long as a sync. So while work keeps coming at once, this looks for it instead of
/// sleeping. Occasional work costs no extra processor time.
class EagerWait {
public:
    /// `poll` says whether there is work, and `sleep` returns once there is.
    void wait(const auto& poll, const auto& sleep) {
        const auto end = std::chrono::steady_clock::now() + shortWait;
        const auto isShort = [end] { return std::chrono::steady_clock::now() < end; };
        while (!poll()) {
            if (m_shortInARow < shortInARowToPoll || !isShort()) {
                sleep();
                break;
            }
            std::this_thread::yield();
        }
        m_shortInARow = isShort() ? std::min(m_shortInARow + 1, shortInARowToPoll) : 0;
    }

private:
    static constexpr std::chrono::microseconds shortWait{600};
    /// More than the steps of one request.
    static constexpr int shortInARowToPoll = 8;

    int m_shortInARow = 0;
};

} // namespace oncebook
