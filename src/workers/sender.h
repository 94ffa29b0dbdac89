#pragma once

#include "ledger/async_ledger.h"
#include "ledger/requests/sends.h"

#include <set>

namespace oncebook {

/// Carries out sends that have been taken, and records how each ended.
class Sender : public QObject {
    Q_OBJECT

public:
    explicit Sender(AsyncLedger& ledger, QObject* parent = nullptr) : QObject(parent), m_ledger(ledger) {}

    /// Takes the stored jobs of these items, where no other process has, and sends them.
    void takeAndSend(const std::vector<ItemId>& items);
    void send(const SendOrder& order);

    /// Sends that are being taken, made or recorded.
    [[nodiscard]] int busy() const { return m_busy; }
    [[nodiscard]] int sending(FlowId flow) const { return static_cast<int>(m_flows.count(flow)); }

signals:
    void sent(const oncebook::ItemView& item);
    /// The job was gone: another process has it, or the item has moved on.
    void notTaken(oncebook::ItemId item);
    void failed(const QString& message);
    void lessBusy();

private:
    void record(const SendOrder& order, const TargetReply& reply, QObject* send, int triesLeft);
    void release();

    AsyncLedger& m_ledger;
    int m_busy = 0;
    std::multiset<FlowId> m_flows;
};

} // namespace oncebook
