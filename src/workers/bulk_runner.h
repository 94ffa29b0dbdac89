#pragma once

#include "workers/sender.h"

#include <set>

namespace oncebook {

/// Steps through running bulk decisions at their pace.
class BulkRunner : public QObject {
    Q_OBJECT

public:
    BulkRunner(AsyncLedger& ledger, Sender& sender, QObject* parent = nullptr);

    /// Works on it until it is stopped or finished.
    void drive(BulkId bulk);
    /// Takes no further steps. The bulk decisions stay running, for any worker to go on with.
    void leave() { m_leaving = true; }
    [[nodiscard]] bool isDriving() const { return !m_driven.empty(); }

signals:
    void left(oncebook::BulkId bulk);
    void failed(const QString& message);

private:
    void step(BulkId bulk);
    void end(BulkId bulk);

    AsyncLedger& m_ledger;
    Sender& m_sender;
    std::set<BulkId> m_driven;
    bool m_leaving = false;
};

} // namespace oncebook
