#pragma once

#include "schedule.h"

#include <QTemporaryDir>

#include <deque>
#include <mutex>

namespace oncebook::test {

struct SimulationTally {
    qint64 schedules = 0;
    qint64 requests = 0;
    qint64 restarts = 0;
    qint64 effects = 0;
    qint64 excusedDoubles = 0;
    qint64 keysWithReportedDouble = 0;
    qint64 seenInQueues = 0;
};

/// One seed: a fresh ledger, and schedules that take turns on it, each on a key of its own.
class Simulation {
public:
    static constexpr int schedulesPerSeed = 250;

    Simulation(int seed, SimulationTally& tally);

    /// The first finding with its schedule, or nothing.
    QString run();

private:
    void restart();
    void playTurn();
    void changeTheWorld();
    void checkQueues();
    void checkIncidents();

    int m_seed;
    SimulationTally& m_tally;
    Dice m_dice;
    QTemporaryDir m_folder;
    std::mutex m_clockGate;
    World m_world;
    std::deque<Schedule> m_schedules;
};

} // namespace oncebook::test
