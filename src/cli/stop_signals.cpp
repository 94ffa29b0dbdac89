#include "cli/stop_signals.h"

#include "core/failure.h"

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace oncebook::cli {

namespace {

/// A signal handler can safely do little but write to a pipe.
std::array<int, 2> signalPipe{-1, -1}; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void forwardSignal(int signal) {
    const int savedError = errno;
    [[maybe_unused]] const ssize_t written = ::write(signalPipe[1], &signal, sizeof signal);
    errno = savedError;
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

StopSignals::StopSignals(std::function<void(int)> onSignal) {
    if (::pipe(signalPipe.data()) != 0) {
        throw Failure(Problem::Storage, qt_error_string(errno));
    }
    for (const int end : signalPipe) {
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    m_notifier.setSocket(signalPipe[0]);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [onSignal = std::move(onSignal)] {
        if (int signal = 0; ::read(signalPipe[0], &signal, sizeof signal) > 0) {
            onSignal(signal);
        }
    });
    handleStopSignals(forwardSignal);
}

StopSignals::~StopSignals() {
    handleStopSignals(SIG_DFL);
    m_notifier.setEnabled(false);
    for (const int end : signalPipe) {
        ::close(end);
    }
}

} // namespace oncebook::cli
