#include "workers/sender.h"

#include "workers/lease_keeper.h"
#include "workers/target_call.h"

namespace oncebook {

namespace {
/// An answer that cannot be recorded leaves the item stuck, so it is worth a few more tries.
constexpr int recordTries = 5;
} // namespace

void Sender::takeAndSend(const std::vector<ItemId>& items) {
    ++m_busy;
    m_ledger.ask(
        TakeSends{items}, this,
        [this, items](const std::vector<SendOrder>& orders) {
            for (const SendOrder& order : orders) {
                send(order);
            }
            for (const ItemId item : items) {
                if (std::ranges::count(orders, item, &SendOrder::item) == 0) {
                    emit notTaken(item);
                }
            }
            release();
        },
        [this](const Failure& failure) {
            emit failed(failure.message());
            release();
        });
}

void Sender::send(const SendOrder& order) {
    ++m_busy;
    m_flows.insert(order.flow.id);
    auto* owner = new QObject(this);
    if (order.ticket) {
        new LeaseKeeper(m_ledger, *order.ticket, order.flow.policy.lease, order.asker, [] {}, owner);
    }
    callTarget(order, owner,
               [this, order, owner](const TargetReply& reply) { record(order, reply, owner, recordTries); });
}

void Sender::record(const SendOrder& order, const TargetReply& reply, QObject* send, int triesLeft) {
    const auto end = [this, send, flow = order.flow.id] {
        send->deleteLater();
        m_flows.erase(m_flows.find(flow));
        release();
    };
    m_ledger.ask(
        FinishSend{order, reply}, this,
        [this, end](const ItemView& item) {
            emit sent(item);
            end();
        },
        [=, this](const Failure& failure) {
            if (triesLeft > 1) {
                QTimer::singleShot(1s, this, [=, this] { record(order, reply, send, triesLeft - 1); });
                return;
            }
            emit failed(failure.message());
            end();
        });
}

void Sender::release() {
    --m_busy;
    emit lessBusy();
}

} // namespace oncebook
