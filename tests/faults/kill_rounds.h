#pragma once

#include "dice.h"
#include "support/program.h"
#include "support/test_ledger.h"
#include "support/test_target.h"

namespace oncebook::test {

struct KillTally {
    std::atomic<int> commandsKilled;
    std::atomic<int> answersOverHttp;
    std::atomic<int> answersOfCommands;
    std::atomic<int> rerunsInConsole;
    int effects = 0;
    int leftUncertain = 0;
};

/// One ledger, on which a service, commands and a console work at the same keys until each is killed.
class KillRounds {
public:
    static constexpr int mostRounds = 20;

    explicit KillRounds(KillTally& tally);

    /// With `waitsForWork`, nothing is killed before each of the three has finished some.
    void play(int seed, bool waitsForWork);
    /// What the ledger has lost or repeated in the rounds so far.
    QStringList audit();
    void addToTally();

private:
    QString nextKey();
    void workOverHttp(quint16 port, bool sends);
    void workWithCommands(Dice dice);
    void workInConsole(Dice dice, bool waitsForWork);
    void acknowledge(const QString& key, bool isDone);
    std::map<QString, int> effects();

    KillTally& m_tally;
    TestTarget m_target;
    TestLedger m_book;
    QString m_token;
    std::atomic<int> m_turn = 0;
    std::atomic<bool> m_isOver = false;
    int m_nextRerun = 0;
    std::mutex m_mutex;
    std::map<QString, int> m_grantsOverHttp;
    std::map<QString, bool> m_acknowledged; ///< whether as done, or only as granted
    QStringList m_surprises;
};

} // namespace oncebook::test
