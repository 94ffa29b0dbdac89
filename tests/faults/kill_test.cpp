#include "kill_rounds.h"

namespace oncebook::test {

class KillTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsLostOrRepeated() {
        const int rounds = countFrom("ONCEBOOK_KILL_ROUNDS", 4);
        KillTally tally{};
        for (int round = 0; round < rounds;) {
            KillRounds ledger(tally);
            for (const int end = std::min(rounds, round + KillRounds::mostRounds); round < end; ++round) {
                // One round in four strikes while the programs start up and recover the file.
                ledger.play(firstSeed() + round, round % 4 != 1);
                // An audit recovers the file itself, so every other round leaves that to the programs.
                if (round % 2 == 1 || round + 1 == end) {
                    const QStringList findings = ledger.audit();
                    QVERIFY2(findings.isEmpty(), qPrintable(QString("Round %1: ").arg(round) + findings.join("; ")));
                }
            }
            ledger.addToTally();
        }
        qInfo(
            "%d rounds, %d commands killed; answered as done: %d over HTTP, %d by commands, %d re-runs in the console; "
            "%d effects, %d items left uncertain",
            rounds, tally.commandsKilled.load(), tally.answersOverHttp.load(), tally.answersOfCommands.load(),
            tally.rerunsInConsole.load(), tally.effects, tally.leftUncertain);
    }
};

ONCEBOOK_SUITE(KillTest);

} // namespace oncebook::test

#include "kill_test.moc"
