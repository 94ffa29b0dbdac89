#pragma once

#include "ledger/async_ledger.h"
#include "ledger/requests/alerts.h"
#include "ledger/requests/bulks.h"

namespace oncebook {

/// Waits for work that a service's own workers do, for whoever asked for it over the network.
class Follower : public QObject {
    Q_OBJECT
public:
    explicit Follower(AsyncLedger& ledger) : m_ledger(ledger) {}

    void followSend(ItemId item);
    void followBulk(BulkId bulk);
    /// Until each has had a try.
    void followDeliveries(const std::vector<DeliveryId>& deliveries);
    void leave() { m_leaving = true; }
    [[nodiscard]] bool isBusy() const { return m_followed > 0; }

signals:
    void sent(const oncebook::ItemView& item);
    void left(oncebook::BulkId bulk);
    void failed(const QString& message);
    void lessBusy();

private:
    /// Asks again and again, ever more slowly, until `isOver` says so.
    template <class Request>
    void follow(const Request& request, const std::function<bool(const typename Request::Result&)>& isOver,
                Duration pause = 1ms, int failures = 0);

    AsyncLedger& m_ledger;
    int m_followed = 0;
    bool m_leaving = false;
};

} // namespace oncebook
