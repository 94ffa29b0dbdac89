#pragma once

#include "ledger/async_ledger.h"
#include "ledger/requests/upkeep.h"

#include <QElapsedTimer>
#include <QTimer>

namespace oncebook {

/// Upkeep that is done behind the claims, a step at a time, until it has caught up.
template <class Request>
class Chore : public QObject {
public:
    /// `onEnd` gets the failure, if that is why it ended.
    Chore(AsyncLedger& ledger, std::function<void(const std::optional<Failure>&)> onEnd)
        : m_ledger(ledger), m_onEnd(std::move(onEnd)) {}

    void start() {
        if (!m_leaving && !std::exchange(m_busy, true)) {
            step();
        }
    }
    void leave() { m_leaving = true; }
    /// In a rush of claims it could not keep up anyway, so it creeps along, and catches up afterwards.
    void giveWay(bool isRush) { m_givesWay = isRush; }
    [[nodiscard]] bool isBusy() const { return m_busy; }

private:
    /// It rests this many times as long as it worked, which leaves the lock and the processor to the claims.
    static constexpr int rest = 4;
    static constexpr Duration longestRest = 200ms;
    static constexpr Duration restInRush = 500ms;

    void step() {
        m_worked.start();
        m_ledger.ask(
            Request{}, this,
            [this](UpkeepProgress progress) {
                if (progress.caughtUp || m_leaving) {
                    end(std::nullopt);
                } else {
                    QTimer::singleShot(m_givesWay ? restInRush
                                                  : std::min(Duration(m_worked.elapsed() * rest), longestRest),
                                       this, [this] { step(); });
                }
            },
            [this](const Failure& failure) { end(failure); });
    }
    void end(const std::optional<Failure>& failure) {
        m_busy = false;
        m_onEnd(failure);
    }

    AsyncLedger& m_ledger;
    std::function<void(const std::optional<Failure>&)> m_onEnd;
    QElapsedTimer m_worked;
    bool m_busy = false;
    bool m_leaving = false;
    bool m_givesWay = false;
};

} // namespace oncebook
