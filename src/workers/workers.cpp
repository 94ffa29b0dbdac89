#include "workers/workers.h"

#include "ledger/requests/alert_watch.h"
#include "ledger/requests/upkeep.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QSysInfo>

namespace oncebook {

namespace {
constexpr Duration pollInterval = 200ms;
constexpr Duration presenceInterval = 30s;
/// Each flow has a lower limit of its own.
constexpr int jobsAtOnce = 200;

constexpr qint64 eventsPerSecondInRush = 8000;

constexpr Duration watchInterval = 1s;
/// In a very large ledger, watching for alerts takes at most this part of the time.
constexpr int watchRest = 50;
} // namespace

Workers::Workers(Ledger& ledger, QObject* parent)
    : QObject(parent), m_isRemote(ledger.isRemote()), m_ledger(ledger), m_sender(m_ledger), m_bulks(m_ledger, m_sender),
      m_looker(m_ledger) {
    connect(&m_looker, &Looker::failed, this, &Workers::failed);
    connect(&m_looker, &Looker::answered, this, &Workers::poll);
    connect(&m_looker, &Looker::lessBusy, this, &Workers::checkIdle);
    connect(&m_courier, &Courier::failed, this, &Workers::failed);
    connect(&m_courier, &Courier::lessBusy, this, &Workers::checkIdle);
    connect(&m_follower, &Follower::sent, this, &Workers::sent);
    connect(&m_follower, &Follower::left, this, &Workers::left);
    connect(&m_follower, &Follower::failed, this, &Workers::failed);
    connect(&m_follower, &Follower::lessBusy, this, &Workers::checkIdle);
    connect(&m_sender, &Sender::sent, this, &Workers::sent);
    connect(&m_bulks, &BulkRunner::left, this, &Workers::left);
    connect(&m_sender, &Sender::failed, this, &Workers::failed);
    connect(&m_bulks, &BulkRunner::failed, this, &Workers::failed);
    // A job that came to nothing makes room too, or a tick would end with jobs still due.
    const auto takeMore = [this] {
        if (m_takesAllJobs) {
            poll();
        }
    };
    connect(&m_sender, &Sender::sent, this, takeMore);
    connect(&m_sender, &Sender::notTaken, this, takeMore);
    connect(&m_sender, &Sender::lessBusy, this, &Workers::checkIdle);
    connect(&m_bulks, &BulkRunner::left, this, &Workers::checkIdle);
    connect(&m_pollTimer, &QTimer::timeout, this, &Workers::poll);
    connect(&m_presenceTimer, &QTimer::timeout, this, [this] { noteRunning(true); });
}

void Workers::sendNow(ItemId item) {
    m_isRemote ? m_follower.followSend(item) : m_sender.takeAndSend({item});
}

void Workers::drive(BulkId bulk) {
    m_isRemote ? m_follower.followBulk(bulk) : m_bulks.drive(bulk);
}

void Workers::deliver(const std::vector<DeliveryId>& messages) {
    m_isRemote ? m_follower.followDeliveries(messages) : m_courier.deliver(messages);
}

void Workers::keepUp() {
    if (!m_isRemote) {
        m_keepsUp = true;
        m_pollTimer.start(pollInterval);
    }
}

void Workers::serve() {
    keepUp();
    m_presenceTimer.start(presenceInterval);
    noteRunning(true);
    tick();
}

void Workers::stopServing() {
    m_takesAllJobs = false;
    if (m_presenceTimer.isActive()) {
        m_presenceTimer.stop();
        noteRunning(false);
    }
}

void Workers::tick() {
    m_watchesWhenDone = !m_pollTimer.isActive();
    m_takesAllJobs = true;
    poll();
}

void Workers::lookUpAsked() {
    if (m_isRemote) {
        return;
    }
    m_takesAskedLookUps = true;
    m_pollTimer.start(pollInterval);
    poll();
}

void Workers::windDown() {
    m_takesAskedLookUps = false;
    stopServing();
    m_windingDown = true;
    m_pollTimer.stop();
    m_bulks.leave();
    m_indexing.leave();
    m_detection.leave();
    m_courier.leave();
    m_retention.leave();
    m_lookUpSweep.leave();
    m_follower.leave();
}

// NOLINTNEXTLINE(readability-make-member-function-const): the event loop changes this object
void Workers::waitUntilIdle() {
    QEventLoop loop;
    connect(this, &Workers::idle, &loop, &QEventLoop::quit);
    while (!isIdle()) {
        loop.exec();
    }
}

void Workers::poll() {
    m_pollAgain = std::exchange(m_polling, true);
    if (m_pollAgain) {
        return;
    }
    m_ledger.ask(
        FindDueWork{.onlyAskedLookUps = !m_takesAllJobs}, this,
        [this](const DueWork& due) {
            m_polling = false;
            if (!m_windingDown) {
                act(due);
            }
            // This answer may be from before whatever asked for another.
            if (m_pollAgain) {
                poll();
            } else if (due.askedLookUps == 0 && !due.lookUpSweep) {
                m_takesAskedLookUps = false;
            }
            checkIdle();
        },
        [this](const Failure& failure) {
            m_polling = false;
            m_takesAskedLookUps = false;
            report(failure);
        });
}

void Workers::act(const DueWork& due) {
    if (!due.lapsedHandoffs.empty()) {
        m_ledger.ask(LapseHandoffs{due.lapsedHandoffs}, this, {}, [this](const Failure& failure) { report(failure); });
    }
    // A poll can come early, and then tells nothing about the pace.
    if (!m_sincePaceCheck.isValid() || m_sincePaceCheck.hasExpired(pollInterval.count() / 2)) {
        const bool isRush =
            m_sincePaceCheck.isValid()
            && (due.lastEvent - m_lastEvent) * 1000 > eventsPerSecondInRush * m_sincePaceCheck.elapsed();
        m_indexing.giveWay(isRush);
        m_detection.giveWay(isRush);
        m_lastEvent = due.lastEvent;
        m_sincePaceCheck.start();
    }
    const bool doesUpkeep = m_keepsUp || m_takesAllJobs;
    if (doesUpkeep && (due.eventsToIndex > 0 || due.purge)) {
        m_indexing.start();
    }
    if (doesUpkeep && due.eventsToDiagnose > 0) {
        m_detection.start();
    }
    if ((doesUpkeep || m_takesAskedLookUps) && due.lookUpSweep) {
        m_lookUpSweep.start();
    }
    if (m_takesAllJobs || m_takesAskedLookUps) {
        m_looker.lookUp(due.lookUps);
    }
    if (m_keepsUp && m_nextWatch.hasExpired()) {
        watch();
    }
    if (!m_takesAllJobs) {
        return;
    }
    // Not for a console that merely has a ledger open, which may be an old copy kept on purpose.
    if (due.retention) {
        m_retention.start();
    }
    if (due.deliveries) {
        m_courier.deliverAll();
    }
    if (const auto room = std::min<qsizetype>(jobsAtOnce - m_sender.busy(), std::ssize(due.sends)); room > 0) {
        m_sender.takeAndSend({due.sends.begin(), due.sends.begin() + room}, true);
    }
    for (const BulkId bulk : due.bulks) {
        m_bulks.drive(bulk);
    }
}

void Workers::onChoreEnd(const std::optional<Failure>& failure) {
    if (failure) {
        report(*failure);
    }
    checkIdle();
}

void Workers::onSweepEnd(const std::optional<Failure>& failure) {
    if (failure) {
        m_takesAskedLookUps = false;
    } else {
        poll();
    }
    onChoreEnd(failure);
}

void Workers::watch() {
    if (std::exchange(m_watching, true)) {
        return;
    }
    QElapsedTimer took;
    took.start();
    const auto end = [this, took](const std::optional<Failure>& failure) {
        m_watching = false;
        m_nextWatch.setRemainingTime(std::clamp<Duration>(Duration(took.elapsed() * watchRest), watchInterval, 1min));
        if (m_takesAllJobs && !failure && !m_pollTimer.isActive()) {
            m_courier.deliverAll();
        }
        onChoreEnd(failure);
    };
    m_ledger.ask(
        WatchForAlerts{.gathers = m_pollTimer.isActive()}, this, [end](UpkeepProgress) { end(std::nullopt); }, end);
}

void Workers::noteRunning(bool running) {
    const QString name = QSysInfo::machineHostName() + u':' + QString::number(QCoreApplication::applicationPid());
    m_ledger.ask(NoteWorker{.name = name, .running = running}, this, {},
                 [this](const Failure& failure) { report(failure); });
}

// A full disk fails every poll, and once is enough to say so.
void Workers::report(const Failure& failure) {
    if (std::exchange(m_lastFailure, failure.message()) != failure.message()) {
        emit failed(failure.message());
    }
    checkIdle();
}

void Workers::checkIdle() {
    // A single pass looks last, so that what its own sends have caused is in its alerts.
    if (isIdle() && std::exchange(m_watchesWhenDone, false) && !m_windingDown) {
        watch();
    }
    if (isIdle()) {
        emit idle();
    }
}

} // namespace oncebook
