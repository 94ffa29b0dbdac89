#pragma once

#include "ledger/async_ledger.h"
#include "ledger/requests/sends.h"

namespace oncebook {

/// The one sender: it carries out re-runs, hooks' deliveries, retries and `/v1/send`, and records how each ended.
class Sender : public QObject {
    Q_OBJECT

public:
    using OnRecorded = std::function<void(const Reply<FinishSend>&)>;

    explicit Sender(AsyncLedger& ledger, QObject* parent = nullptr) : QObject(parent), m_ledger(ledger) {}

    /// Takes the stored jobs of these items, where no other process has, and sends them.
    void takeAndSend(const std::vector<ItemId>& items, bool withinConcurrency = false);
    void send(const SendOrder& order, const OnRecorded& onRecorded = {});

    /// Sends that are being taken, made or recorded.
    [[nodiscard]] int busy() const { return m_busy; }

signals:
    void sent(const oncebook::ItemView& item);
    /// The job was gone: another process has it, or the item has moved on.
    void notTaken(oncebook::ItemId item);
    void failed(const QString& message);
    void lessBusy();

private:
    void record(const FinishSend& request, const OnRecorded& onRecorded, int triesLeft);
    void release();

    AsyncLedger& m_ledger;
    int m_busy = 0;
};

} // namespace oncebook
