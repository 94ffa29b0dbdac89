#pragma once

#include <QRandomGenerator>

#include <array>

namespace oncebook::test {

/// How long a run is: `usual`, unless the environment asks for more.
inline int countFrom(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

inline int firstSeed() {
    return countFrom("ONCEBOOK_SEED", 1);
}

/// Chance that repeats itself for a seed.
class Dice {
public:
    explicit Dice(int seed, int stream = 0) {
        const std::array<quint32, 2> words{static_cast<quint32>(seed), static_cast<quint32>(stream)};
        m_generator = QRandomGenerator(words.data(), std::ssize(words));
    }

    int below(qsizetype limit) { return m_generator.bounded(static_cast<int>(limit)); }
    bool oneIn(int cases) { return below(cases) == 0; }

    template <class List>
    auto among(const List& list) {
        return *std::next(std::begin(list), below(std::ssize(list)));
    }
    template <class Value>
    Value among(std::initializer_list<Value> list) {
        return *std::next(list.begin(), below(std::ssize(list)));
    }

private:
    QRandomGenerator m_generator;
};

} // namespace oncebook::test
