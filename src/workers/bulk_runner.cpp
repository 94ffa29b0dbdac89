#include "workers/bulk_runner.h"

#include "ledger/requests/bulks.h"

#include <QTimer>

namespace oncebook {

namespace {
/// However slow the pace, a stop is noticed this soon.
constexpr Duration longestRest = 500ms;
} // namespace

BulkRunner::BulkRunner(AsyncLedger& ledger, Sender& sender, QObject* parent)
    : QObject(parent), m_ledger(ledger), m_sender(sender) {}

void BulkRunner::drive(BulkId bulk) {
    if (m_driven.insert(bulk).second) {
        step(bulk);
    }
}

void BulkRunner::step(BulkId bulk) {
    if (m_leaving) {
        end(bulk);
    } else {
        m_ledger.ask(
            AdvanceBulk{bulk}, this,
            [this, bulk](const BulkStep& taken) {
                for (const SendOrder& order : taken.sends) {
                    m_sender.send(order);
                }
                if (taken.running) {
                    QTimer::singleShot(std::min(taken.wait, longestRest), Qt::PreciseTimer, this,
                                       [this, bulk] { step(bulk); });
                } else {
                    end(bulk);
                }
            },
            [this, bulk](const Failure& failure) {
                emit failed(failure.message());
                end(bulk);
            });
    }
}

void BulkRunner::end(BulkId bulk) {
    m_driven.erase(bulk);
    emit left(bulk);
}

} // namespace oncebook
