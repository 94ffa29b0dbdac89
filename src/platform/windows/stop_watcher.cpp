#include "platform/stop_watcher.h"

#include <windows.h>

#include <csignal>
#include <mutex>
#include <system_error>

namespace oncebook {

namespace {

std::mutex listenerMutex;
std::function<void(int)> listener;

BOOL WINAPI forwardEvent(DWORD event) {
    const bool isKey = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (const std::scoped_lock lock(listenerMutex); listener) {
        listener(isKey ? SIGINT : SIGTERM);
    }
    // When the window closes, the process is ended as soon as this returns, or else after a few seconds.
    if (!isKey) {
        ::Sleep(INFINITE);
    }
    return TRUE;
}

} // namespace

StopWatcher::StopWatcher(std::function<void(int)> onSignal) {
    const std::scoped_lock lock(listenerMutex);
    if (::SetConsoleCtrlHandler(forwardEvent, TRUE) == 0) {
        throw std::system_error(static_cast<int>(::GetLastError()), std::system_category());
    }
    listener = std::move(onSignal);
}

StopWatcher::~StopWatcher() {
    ::SetConsoleCtrlHandler(forwardEvent, FALSE);
    const std::scoped_lock lock(listenerMutex);
    listener = nullptr;
}

} // namespace oncebook
