#include "workers/sender.h"

#include "workers/lease_keeper.h"
#include "workers/target_call.h"

namespace oncebook {

namespace {
/// An answer that cannot be recorded leaves the item stuck, so it is worth a few more tries.
constexpr int recordTries = 5;
} // namespace

void Sender::takeAndSend(const std::vector<ItemId>& items, bool withinConcurrency) {
    ++m_busy;
    m_ledger.ask(
        TakeSends{items, withinConcurrency}, this,
        [this, items](const std::vector<SendOrder>& orders) {
            for (const SendOrder& order : orders) {
                send(order);
            }
            for (const ItemId item : items) {
                if (std::ranges::none_of(orders,
                                         [item](const SendOrder& order) { return order.subject.item.id == item; })) {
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

void Sender::send(const SendOrder& order, const OnRecorded& onRecorded) {
    ++m_busy;
    auto* owner = new QObject(this);
    if (order.ticket) {
        new LeaseKeeper(m_ledger, *order.ticket, order.subject.flow.policy.lease, order.asker, [] {}, owner);
    }
    const OnRecorded end = [this, owner, onRecorded](const Reply<FinishSend>& recorded) {
        if (onRecorded) {
            onRecorded(recorded);
        }
        if (const auto* item = std::get_if<SentItem>(&recorded)) {
            emit sent(item->view);
        } else {
            emit failed(std::get<Failure>(recorded).message());
        }
        owner->deleteLater();
        release();
    };
    callTarget(order, owner,
               [this, order, end](const TargetReply& reply) { record({order, reply}, end, recordTries); });
}

void Sender::record(const FinishSend& request, const OnRecorded& onRecorded, int triesLeft) {
    m_ledger.ask(request, this, onRecorded, [=, this](const Failure& failure) {
        if (triesLeft > 1) {
            QTimer::singleShot(1s, this, [=, this] { record(request, onRecorded, triesLeft - 1); });
        } else {
            onRecorded(failure);
        }
    });
}

void Sender::release() {
    --m_busy;
    emit lessBusy();
}

} // namespace oncebook
