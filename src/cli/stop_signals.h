#pragma once

#include <QSocketNotifier>

#include <functional>

namespace oncebook::cli {

/// While it lives, SIGTERM, SIGINT and SIGHUP reach the event loop instead of ending the process. One at a time.
class StopSignals {
public:
    explicit StopSignals(std::function<void(int signal)> onSignal);
    ~StopSignals();
    Q_DISABLE_COPY_MOVE(StopSignals)

private:
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace oncebook::cli
