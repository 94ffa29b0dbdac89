#pragma once

#include <functional>

namespace oncebook {

/// While it lives, a request to stop (SIGTERM, SIGINT, SIGHUP; on Windows, Ctrl+C and the like) does not end the
/// process, but calls `onSignal` on another thread. One at a time. Throws std::system_error.
class StopWatcher {
public:
    explicit StopWatcher(std::function<void(int signal)> onSignal);
    ~StopWatcher();
    StopWatcher(const StopWatcher&) = delete;
    StopWatcher(StopWatcher&&) = delete;
    StopWatcher& operator=(const StopWatcher&) = delete;
    StopWatcher& operator=(StopWatcher&&) = delete;
};

} // namespace oncebook
