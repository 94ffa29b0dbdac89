#pragma once

#include "ledger/async_ledger.h"
#include "ledger/views.h"

namespace oncebook {

/// Makes the look-ups that are due, a few at a time.
class Looker : public QObject {
    Q_OBJECT

public:
    explicit Looker(AsyncLedger& ledger, QObject* parent = nullptr) : QObject(parent), m_ledger(ledger) {}

    /// As many of these as there is room for.
    void lookUp(std::vector<ItemId> items);
    [[nodiscard]] bool isBusy() const { return m_busy > 0; }

signals:
    void answered(const oncebook::ItemView& item);
    void failed(const QString& message);
    void lessBusy();

private:
    void release();

    AsyncLedger& m_ledger;
    qsizetype m_busy = 0;
    bool m_taking = false;
};

} // namespace oncebook
