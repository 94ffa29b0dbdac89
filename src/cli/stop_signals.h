#pragma once

#include "core/failure.h"
#include "platform/stop_watcher.h"

#include <QObject>

#include <system_error>

namespace oncebook::cli {

/// While it lives, a request to stop reaches the event loop instead of ending the process. One at a time.
class StopSignals {
public:
    explicit StopSignals(const std::function<void(int signal)>& onSignal) try
        : m_watcher([this, onSignal](int signal) {
              QMetaObject::invokeMethod(&m_receiver, [onSignal, signal] { onSignal(signal); }, Qt::QueuedConnection);
          }) {
    } catch (const std::system_error& error) {
        throw Failure(Problem::Storage, qt_error_string(error.code().value()));
    }

private:
    QObject m_receiver;
    StopWatcher m_watcher;
};

} // namespace oncebook::cli
