#pragma once

#include "scene.h"

namespace oncebook::test {

/// The life of one key: who turns up, and whose turn it is.
class Schedule {
public:
    Schedule(World& world, int seed, int number);

    /// Plays on until somebody has posted a request.
    void play();
    Scene& scene() { return m_scene; }

private:
    struct Part {
        std::unique_ptr<Player> player;
        int stalledFor = 0; ///< turns
    };

    void addPlayer();

    Scene m_scene;
    /// In half of the schedules nobody errs, so that nothing there can excuse a double.
    bool m_hasErrors;
    std::vector<Part> m_parts;
};

} // namespace oncebook::test
