#include "workers/lease_keeper.h"

#include "ledger/requests/reports.h"

namespace oncebook {

LeaseKeeper::LeaseKeeper(AsyncLedger& ledger, Ticket ticket, Duration lease, Caller caller,
                         std::function<void()> onOver, QObject* parent)
    : QObject(parent) {
    const auto onResult = [this, onOver = std::move(onOver)](const HeartbeatResult& result) {
        if (result.outcome == HeartbeatOutcome::Over && m_timer.isActive()) {
            m_timer.stop();
            onOver();
        }
    };
    connect(&m_timer, &QTimer::timeout, this,
            [this, &ledger, onResult, ticket = std::move(ticket), caller = std::move(caller)] {
                // A missed beat is made up by the next, which is why there are three to a lease.
                ledger.ask(RenewLease{ticket}, this, onResult, [](const Failure&) {}, caller);
            });
    m_timer.start(std::min(lease / 3, Duration(1h)));
}

} // namespace oncebook
