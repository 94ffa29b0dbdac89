#include "workers/courier.h"

#include "workers/channel_call.h"

namespace oncebook {

Courier::Courier(AsyncLedger& ledger, QObject* parent) : QObject(parent), m_ledger(ledger) {
    m_pace.setSingleShot(true);
    m_pace.setTimerType(Qt::PreciseTimer);
    connect(&m_pace, &QTimer::timeout, this, &Courier::take);
}

void Courier::deliverAll() {
    m_only.reset();
    take();
}

void Courier::deliver(const std::vector<DeliveryId>& these) {
    m_only = these;
    take();
}

void Courier::take() {
    if (m_leaving) {
        emit lessBusy();
        return;
    }
    m_takeAgain = std::exchange(m_taking, true);
    if (m_takeAgain) {
        return;
    }
    m_ledger.ask(
        TakeDeliveries{m_only}, this,
        [this](const TakenDeliveries& taken) {
            m_taking = false;
            for (const DeliveryOrder& order : taken.orders) {
                send(order);
            }
            if (m_takeAgain) {
                take();
            } else if (taken.wait) {
                m_pace.start(*taken.wait);
            }
            emit lessBusy();
        },
        [this](const Failure& failure) {
            m_taking = false;
            emit failed(failure.message());
            emit lessBusy();
        });
}

void Courier::send(const DeliveryOrder& order) {
    ++m_calls;
    callChannel(order, this, [this, id = order.delivery.id](const DeliveryResult& result) {
        m_ledger.ask(
            FinishDelivery{id, result}, this,
            [this](Nothing) {
                --m_calls;
                take();
            },
            [this](const Failure& failure) {
                --m_calls;
                emit failed(failure.message());
                emit lessBusy();
            });
    });
}

} // namespace oncebook
