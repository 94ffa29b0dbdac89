#include "simulation.h"
#include "support/suite.h"

namespace oncebook::test {

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void theAuditorFindsNothing() {
        const int schedules = countFrom("ONCEBOOK_SCHEDULES", 3000);
        SimulationTally tally;
        for (int seed = firstSeed(); tally.schedules < schedules; ++seed) {
            if (const QString finding = Simulation(seed, tally).run(); !finding.isEmpty()) {
                // Qt Test would cut a long message short.
                QTextStream(stdout) << "FINDING " << finding << Qt::endl;
                QFAIL("The auditor objects to the schedule above.");
            }
        }
        qInfo(
            "%lld schedules, %lld requests, %lld restarts, %lld effects, %lld doubles that a person caused, %lld keys "
            "with a reported double, %lld looks for unfinished work in the queues",
            tally.schedules, tally.requests, tally.restarts, tally.effects, tally.excusedDoubles,
            tally.keysWithReportedDouble, tally.seenInQueues);
        // Or the checks had nothing to check.
        QVERIFY(tally.excusedDoubles > 0 && tally.keysWithReportedDouble > 0 && tally.seenInQueues > 0);
    }

    void aSeedAlwaysPlaysTheSame() {
        const auto play = [] {
            SimulationTally tally;
            Simulation(firstSeed(), tally).run();
            return QList{tally.requests, tally.effects, tally.excusedDoubles, tally.seenInQueues};
        };
        QCOMPARE(play(), play());
    }
};

ONCEBOOK_SUITE(SimulationTest);

} // namespace oncebook::test

#include "simulation_test.moc"
