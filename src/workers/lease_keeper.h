#pragma once

#include "core/attempt.h"
#include "ledger/async_ledger.h"

#include <QTimer>

namespace oncebook {

/// Sends heartbeats for one attempt for as long as it lives. If its process dies, the lease lapses by itself.
class LeaseKeeper : public QObject {
public:
    /// `onOver` is called once if the ledger says that the attempt is over.
    LeaseKeeper(AsyncLedger& ledger, Ticket ticket, Duration lease, Caller caller, std::function<void()> onOver,
                QObject* parent);

private:
    QTimer m_timer;
};

} // namespace oncebook
