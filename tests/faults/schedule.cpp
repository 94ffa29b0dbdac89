#include "schedule.h"

#include "simulated_people.h"
#include "simulated_run.h"

namespace oncebook::test {

Schedule::Schedule(World& world, int seed, int number) : m_scene(world, seed, number), m_hasErrors(number % 2 == 1) {}

void Schedule::play() {
    Dice& dice = m_scene.dice;
    for (Part& part : m_parts) {
        part.stalledFor = std::max(0, part.stalledFor - 1);
    }
    // A key that rests gives the queues something to show.
    if (dice.oneIn(4)) {
        return;
    }
    while (!m_scene.isAsking()) {
        std::vector<Part*> awake;
        for (Part& part : m_parts) {
            if (!part.player->isGone() && part.stalledFor == 0) {
                awake.push_back(&part);
            }
        }
        if (awake.empty() || dice.oneIn(2 + (2 * static_cast<int>(awake.size())))) {
            addPlayer();
        } else if (Part* part = dice.among(awake); dice.oneIn(6)) {
            part->stalledFor = 1 + dice.below(12);
        } else {
            part->player->step();
        }
    }
}

void Schedule::addPlayer() {
    Dice& dice = m_scene.dice;
    const QString number = QString::number(m_parts.size() + 1);
    const bool errs = m_hasErrors && dice.oneIn(2);
    std::vector<const SimulatedRun*> failed;
    for (const Part& part : m_parts) {
        if (const auto* run = dynamic_cast<const SimulatedRun*>(part.player.get());
            run != nullptr && run->showsAsFailed()) {
            failed.push_back(run);
        }
    }
    const int kind = dice.below(20);
    if (kind == 0) {
        m_parts.push_back({std::make_unique<SimulatedClerk>(m_scene, "clerk-" + number, errs)});
    } else if (kind < 9 && m_scene.shown.exists()) {
        m_parts.push_back({std::make_unique<SimulatedOperator>(m_scene, "operator-" + number, errs)});
    } else if (kind < 12 && errs && !failed.empty()) {
        m_parts.push_back({std::make_unique<SimulatedRun>(*dice.among(failed), "run-" + number)});
    } else {
        // A run without a payload is never a change, so work goes on whichever correction was accepted.
        const char* payload = dice.among({"null", "null", "null", "null", "1", "1", "1", "1", "2", "3"});
        m_parts.push_back({std::make_unique<SimulatedRun>(m_scene, "run-" + number + u'(' + payload + u')',
                                                          JsonText::parse(payload))});
    }
}

} // namespace oncebook::test
