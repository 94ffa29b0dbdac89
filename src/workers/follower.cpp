#include "workers/follower.h"

#include "ledger/requests/item_lists.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace oncebook {

namespace {
constexpr Duration longestPause = 100ms;
/// Long enough for a service to restart.
constexpr int mostFailuresFollowed = 300;
constexpr Duration longestDeliveryWait = 30s;
} // namespace

template <class Request>
void Follower::follow(const Request& request, const std::function<bool(const typename Request::Result&)>& isOver,
                      Duration pause, int failures) {
    ++m_followed;
    const auto goOn = [=, this](bool again, int failed) {
        QTimer::singleShot(again ? pause : 0ms, this, [=, this] {
            if (again && !m_leaving) {
                follow(request, isOver, std::min(pause + (pause / 4) + 1ms, longestPause), failed);
            }
            --m_followed;
            emit lessBusy();
        });
    };
    m_ledger.ask(
        request, this, [=](const Request::Result& result) { goOn(!isOver(result), 0); },
        [=, this](const Failure& failure) {
            const bool again = failure.problem() == Problem::Unreachable && failures < mostFailuresFollowed;
            if (!again) {
                emit failed(failure.message());
            }
            goOn(again, failures + 1);
        });
}

void Follower::followSend(ItemId item) {
    follow(RereadItems{.ids = {item}}, [this](const RereadResult& result) {
        if (result.matching.empty()) {
            return true;
        }
        const ItemView& view = result.matching.front().view;
        const bool isOver =
            !view.item.isQueued() && (!view.item.sendingUntil || view.stuck || view.item.state == State::NeedsReview);
        if (isOver) {
            emit sent(view);
        }
        return isOver;
    });
}

void Follower::followBulk(BulkId bulk) {
    follow(GetBulk{bulk},
           [this, bulk, sendsEnd = std::make_shared<QDeadlineTimer>(QDeadlineTimer::Forever)](const BulkView& view) {
               // Work that was handed to an automation stays under way for as long as that takes.
               const bool isRunning = view.bulk.status == BulkStatus::Running;
               if (isRunning || sendsEnd->isForever()) {
                   sendsEnd->setRemainingTime(30s);
               }
               const bool isOver = !isRunning && (view.tally[Tally::UnderWay] == 0 || sendsEnd->hasExpired());
               if (isOver) {
                   emit left(bulk);
               }
               return isOver;
           });
}

void Follower::followDeliveries(const std::vector<DeliveryId>& deliveries) {
    follow(CheckDeliveries{deliveries}, [deadline = QDeadlineTimer(longestDeliveryWait)](const DeliveryList& list) {
        return deadline.hasExpired() || std::ranges::none_of(list.deliveries, [&list](const Dispatch& each) {
                   return each.isBeingTried(list.now);
               });
    });
}

} // namespace oncebook
