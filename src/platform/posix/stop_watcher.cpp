#include "platform/stop_watcher.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <system_error>
#include <thread>
#include <unistd.h>

namespace oncebook {

namespace {

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else
std::array<int, 2> signalPipe{-1, -1};
std::thread signalReader;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

constexpr int endOfSignals = 0;

/// A signal handler can safely do little but write to a pipe.
void forwardSignal(int signal) {
    const int savedError = errno;
    [[maybe_unused]] const ssize_t written = ::write(signalPipe[1], &signal, sizeof signal);
    errno = savedError;
}

int nextSignal() {
    int signal = endOfSignals;
    while (::read(signalPipe[0], &signal, sizeof signal) < 0 && errno == EINTR) {
    }
    return signal;
}

void handleStopSignals(void (*handler)(int)) {
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(signal, handler) == SIG_IGN) {
            static_cast<void>(std::signal(signal, SIG_IGN));
        }
    }
}

} // namespace

StopWatcher::StopWatcher(std::function<void(int)> onSignal) {
    if (::pipe(signalPipe.data()) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    for (const int end : signalPipe) {
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    signalReader = std::thread([onSignal = std::move(onSignal)] {
        for (int signal = nextSignal(); signal != endOfSignals; signal = nextSignal()) {
            onSignal(signal);
        }
    });
    handleStopSignals(forwardSignal);
}

StopWatcher::~StopWatcher() {
    handleStopSignals(SIG_DFL);
    forwardSignal(endOfSignals);
    signalReader.join();
    for (const int end : signalPipe) {
        ::close(end);
    }
}

} // namespace oncebook
