#include "simulation.h"

#include "core/limits.h"
#include "ledger/open_ledger.h"
#include "ledger/requests/flows.h"
#include "ledger/requests/item_detail.h"
#include "ledger/requests/item_lists.h"
#include "ledger/requests/upkeep.h"
#include "quick_folder.h"

namespace oncebook::test {

namespace {
constexpr int turnsPerSeed = 32;
/// The longest of the flow's waits. After this much silence nothing can count as being worked on.
constexpr Duration longestWait = 10min;
} // namespace

Simulation::Simulation(int seed, SimulationTally& tally)
    : m_seed(seed), m_tally(tally), m_dice(seed), m_folder(quickFolder()) {
    createLedger(m_folder.filePath("ledger.db"));
    restart();
    m_world.ledger->call(AddFlow{.name = World::flow,
                                 .settings = {{"lease", "5m"},
                                              {"accepted_lease", formatDuration(longestWait)},
                                              {"start_within", formatDuration(longestWait)},
                                              {"max_attempts", m_dice.among({"1", "2", "5"})}}});
    for (int number = 0; number < schedulesPerSeed; ++number) {
        m_schedules.emplace_back(m_world, seed, number);
    }
}

void Simulation::restart() {
    const Clock clock = [this] {
        const std::scoped_lock lock(m_clockGate);
        return m_world.now;
    };
    m_world.ledger.reset();
    m_world.ledger = openLedger(m_folder.filePath("ledger.db"), {.clock = clock, .isDraft = true});
}

QString Simulation::run() {
    for (int turn = 0; turn < turnsPerSeed; ++turn) {
        playTurn();
        changeTheWorld();
    }
    m_world.now += 24h;
    checkQueues();
    checkIncidents();
    m_tally.schedules += schedulesPerSeed;
    m_tally.requests += m_world.requests;
    for (Schedule& schedule : m_schedules) {
        if (const Scene& scene = schedule.scene(); !scene.auditor.finding().empty()) {
            return QString("ONCEBOOK_SEED=%1, key %2: %3")
                       .arg(m_seed)
                       .arg(scene.key.text(), scene.auditor.finding().c_str())
                   + scene.story();
        }
    }
    const QStringList faults = m_world.ledger->call(VerifyLedger{}).faults;
    return faults.isEmpty() ? QString() : QString("ONCEBOOK_SEED=%1: verify: %2").arg(m_seed).arg(faults.join(u' '));
}

// A schedule has one request under way at a time, and the clock moves only between turns. So a seed always plays the
// same, however the threads fall.
void Simulation::playTurn() {
    m_world.losesReplies = m_dice.oneIn(25);
    {
        // The writer waits at the clock, so that the turn's requests share a commit.
        const std::scoped_lock lock(m_clockGate);
        for (Schedule& schedule : m_schedules) {
            schedule.play();
        }
    }
    for (Schedule& schedule : m_schedules) {
        try {
            schedule.scene().hearReply();
        } catch (const Failure& failure) {
            schedule.scene().auditor.object(std::string("a request failed: ") + failure.what());
        }
    }
    if (m_world.losesReplies) {
        restart();
        ++m_tally.restarts;
    }
}

void Simulation::changeTheWorld() {
    if (m_dice.oneIn(m_world.isPaused ? 2 : 20)) {
        m_world.isPaused = !m_world.isPaused;
        m_world.ledger->call(PauseFlow{.name = World::flow, .paused = m_world.isPaused, .note = "For a while."});
    }
    const auto step = m_dice.among<Duration>({0s, 1s, 1s, 20s, 20s, 2min, 2min, 5min, 5min, 6min, 11min, -7min});
    m_world.now += step;
    if (step > longestWait) {
        checkQueues();
    }
}

void Simulation::checkQueues() {
    QSet<QString> queued;
    const ListItems request{.query = {.filter = {.q = "state:stuck,needs_review,failed,changed,overdue"}},
                            .limit = schedulesPerSeed};
    static_assert(schedulesPerSeed <= limits::pageSize);
    for (const ItemRow& row : m_world.ledger->call(request).items) {
        queued << row.view.item.key.text();
    }
    for (Schedule& schedule : m_schedules) {
        Scene& scene = schedule.scene();
        if (!scene.shown.exists() || scene.auditor.isClosed() || m_world.now <= scene.lastActivity + longestWait) {
            continue;
        }
        ++m_tally.seenInQueues;
        if (!queued.contains(scene.key.text())) {
            scene.note("the auditor", "reads the queues");
            scene.auditor.object("unfinished work is in no queue");
        }
    }
}

void Simulation::checkIncidents() {
    for (Schedule& schedule : m_schedules) {
        Scene& scene = schedule.scene();
        m_tally.effects += scene.auditor.effects();
        m_tally.excusedDoubles += scene.auditor.doubles();
        if (!scene.auditor.hasReportedDouble()) {
            continue;
        }
        ++m_tally.keysWithReportedDouble;
        std::set<int> revisions;
        for (const Incident& incident :
             m_world.ledger->call(GetItem{.flow = World::flow, .key = scene.key}).incidents) {
            if (incident.kind == IncidentKind::Suspected || incident.kind == IncidentKind::Escaped) {
                revisions.insert(incident.revision);
            }
        }
        scene.auditor.checkIncidents(revisions);
    }
}

} // namespace oncebook::test
