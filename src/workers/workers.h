#pragma once

#include "ledger/requests/look_ups.h"
#include "ledger/requests/retention.h"
#include "workers/bulk_runner.h"
#include "workers/chore.h"
#include "workers/courier.h"
#include "workers/follower.h"
#include "workers/looker.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace oncebook {

/// Everything that runs by itself in a process that has the store open. Any number of processes may have one.
/// It lives on a thread with an event loop, and sends nothing until it is asked to or told to serve.
class Workers : public QObject {
    Q_OBJECT

public:
    explicit Workers(Ledger& ledger, QObject* parent = nullptr);

    Sender& sender() { return m_sender; }

    Looker& looker() { return m_looker; }
    Courier& courier() { return m_courier; }

    /// What a person is waiting for. On a service's address, its workers do it, and this only waits.
    void sendNow(ItemId item);
    void drive(BulkId bulk);
    void deliver(const std::vector<DeliveryId>& messages);

    /// Keeps the search index, incidents, alerts and lapsed handoffs up to date. Sends nothing.
    void keepUp();
    /// As above, and runs every stored job, whoever asked for it.
    void serve();
    void stopServing();
    /// Runs every job that is due, and is then idle.
    void tick();
    /// Makes the look-ups that people have asked for, until none is left.
    void lookUpAsked();
    /// Looks for work now, rather than at the next interval.
    void poll();
    /// Starts nothing more. Sends under way still end, and then it is idle.
    void windDown();

    [[nodiscard]] bool isIdle() const {
        return m_sender.busy() == 0 && !m_bulks.isDriving() && !m_looker.isBusy() && !m_takesAskedLookUps && !m_polling
               && !m_indexing.isBusy() && !m_detection.isBusy() && !m_watching && !m_courier.isBusy()
               && !m_retention.isBusy() && !m_lookUpSweep.isBusy() && !m_follower.isBusy();
    }
    /// Runs this thread's event loop until it is. Never for the GUI thread.
    void waitUntilIdle();

signals:
    void idle();
    void sent(const oncebook::ItemView& item);
    void left(oncebook::BulkId bulk);
    void failed(const QString& message);

private:
    void act(const DueWork& due);
    void onChoreEnd(const std::optional<Failure>& failure);
    void onSweepEnd(const std::optional<Failure>& failure);
    void watch();
    void noteRunning(bool running);
    void report(const Failure& failure);
    void checkIdle();

    bool m_isRemote;
    qint64 m_lastEvent = 0;
    QElapsedTimer m_sincePaceCheck;
    AsyncLedger m_ledger;
    Sender m_sender;
    BulkRunner m_bulks;
    Looker m_looker;
    Courier m_courier{m_ledger};
    Follower m_follower{m_ledger};
    Chore<ApplyRetention> m_retention{m_ledger, std::bind_front(&Workers::onChoreEnd, this)};
    Chore<SweepLookUps> m_lookUpSweep{m_ledger, std::bind_front(&Workers::onSweepEnd, this)};
    Chore<IndexText> m_indexing{m_ledger, std::bind_front(&Workers::onChoreEnd, this)};
    Chore<DetectDuplicates> m_detection{m_ledger, std::bind_front(&Workers::onChoreEnd, this)};
    QTimer m_pollTimer;
    QTimer m_presenceTimer;
    bool m_keepsUp = false;
    bool m_takesAllJobs = false;
    bool m_windingDown = false;
    bool m_watching = false;
    bool m_watchesWhenDone = false;
    QDeadlineTimer m_nextWatch;
    bool m_polling = false;
    bool m_pollAgain = false;
    bool m_takesAskedLookUps = false;

    QString m_lastFailure;
};

} // namespace oncebook
