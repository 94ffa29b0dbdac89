#pragma once

#include "ledger/async_ledger.h"
#include "ledger/requests/deliveries.h"

#include <QTimer>

namespace oncebook {

/// Delivers alerts: one message at a time for each channel, and all channels side by side.
class Courier : public QObject {
    Q_OBJECT
public:
    explicit Courier(AsyncLedger& ledger, QObject* parent = nullptr);

    /// Until no message is due.
    void deliverAll();
    void deliver(const std::vector<DeliveryId>& these);
    /// Tries under way still end.
    void leave() { m_leaving = true; }
    [[nodiscard]] bool isBusy() const { return m_calls > 0 || m_taking || m_pace.isActive(); }

signals:
    void failed(const QString& message);
    void lessBusy();

private:
    void take();
    void send(const DeliveryOrder& order);

    AsyncLedger& m_ledger;
    QTimer m_pace;
    std::optional<std::vector<DeliveryId>> m_only = std::vector<DeliveryId>();
    int m_calls = 0;
    bool m_taking = false;
    bool m_takeAgain = false;
    bool m_leaving = false;
};

} // namespace oncebook
