#include "story.h"

namespace oncebook::test {

class DecisionRulesTest : public QObject {
    Q_OBJECT

private slots:
    void fromEachState_data() {
        QTest::addColumn<QString>("steps");
        const QStringList setUps{"receipt -> received",
                                 "claim",
                                 "claim; wait 5m",
                                 "claim; unknown",
                                 "claim; not_done",
                                 "claim; done",
                                 "receipt -> received; dismiss"};
        // What the item becomes from received, live, stuck, needs_review, failed, done and dismissed; or, after "!",
        // the refusal.
        const std::map<QString, QString> table{
            {"hold", "needs_review !in_progress needs_review needs_review needs_review !duplicate !dismissed"},
            {"release", "!not_held !not_held !not_held !not_held !not_held !not_held !not_held"},
            {"handled", "done done done done done done done"},
            {"happened", "!not_started !in_progress done done done !duplicate !dismissed"},
            {"not_happened", "!not_started !in_progress failed failed !failed !duplicate !dismissed"},
            {"rerun", "!already_queued !in_progress !needs_review !needs_review received !duplicate !dismissed"},
            {"dismiss", "dismissed !in_progress dismissed dismissed dismissed !duplicate !dismissed"},
            {"note", "received processing stuck needs_review failed done dismissed"},
            {"assign", "received processing stuck needs_review failed done dismissed"},
            {"accept_change by=manager",
             "!no_change !no_change !no_change !no_change !no_change !no_change !no_change"},
            {"reopen by=manager",
             "!not_started !in_progress !needs_review !needs_review !failed needs_review needs_review"},
            {"repeat by=manager", "!not_started !in_progress !needs_review !needs_review !failed received !dismissed"},
        };
        for (const auto& [action, row] : table) {
            for (qsizetype i = 0; i < setUps.size(); ++i) {
                const QString cell = row.split(u' ').at(i);
                const QString steps =
                    setUps.at(i) + "; " + action
                    + (cell.startsWith(u'!') ? " -> " + cell.mid(1) + "; version -> same" : "; is -> " + cell);
                QTest::newRow(qPrintable(steps)) << steps;
            }
        }
    }
    void fromEachState() { checkStory(); }

    void whoAndWhen_data() {
        addStories({
            {"stale", "claim; unknown; happened stale=yes -> stale; is -> needs_review"},
            {"viewer", "claim; unknown; happened by=viewer -> forbidden; note by=automation -> forbidden"},
            {"managers only", "claim p=1; done; reopen -> forbidden; repeat -> forbidden; claim p=2 -> changed; "
                              "accept_change -> forbidden"},
            {"a note leaves the version", "claim; note; version -> same"},
            {"a key never seen", "note -> unknown_key; rerun -> unknown_key; dismiss -> unknown_key"},
        });
    }
    void whoAndWhen() { checkStory(); }

    void holds_data() {
        addStories({
            {"a key never seen",
             "hold; is -> needs_review; holder -> operator-a; claim -> needs_review; release; is -> received; claim"},
            {"others are refused", "claim; not_done; hold; hold by=operator-b -> held; dismiss by=operator-b -> held; "
                                   "happened by=manager -> held; release by=operator-b -> held"},
            {"but may add facts", "hold; note by=operator-b; handled by=operator-b; is -> done"},
            {"a manager releases", "hold; release by=manager; holder -> none"},
            {"back to failed", "claim; not_done; hold; claim -> needs_review; release; is -> failed"},
            {"back to stuck", "claim; wait 5m; hold; release; is -> stuck"},
            {"done meanwhile", "claim; wait 5m; hold; done; release; is -> done"},
            {"unknown meanwhile", "claim; not_done; hold; unknown; release; is -> needs_review"},
            {"not_done meanwhile", "claim; wait 5m; hold; not_done; claim -> needs_review; release; is -> failed"},
        });
    }
    void holds() { checkStory(); }

    void byHand_data() {
        addStories({
            {"a key never seen", "handled ext=PHONE-1; settled -> by_hand operator-a; ext -> PHONE-1; claim p=1 -> "
                                 "duplicate; incident -> none"},
            {"over a failure", "claim; not_done; handled; incident -> none"},
            {"over an unresolved attempt", "claim; unknown; handled; incident -> suspected"},
            {"with a hold", "claim; unknown; hold; handled; incident -> none; holder -> none"},
            {"undone", "handled; reopen by=manager; settled -> none; claim -> needs_review; not_happened; rerun; "
                       "claim; done; incident -> none"},
            {"reopened while an attempt is live", "claim; handled; reopen by=manager; not_happened -> in_progress"},
        });
    }
    void byHand() { checkStory(); }

    void revisions_data() {
        addStories({
            {"a correction", "claim p=1; not_done permanent=yes; claim p=2 -> changed; accept_change; is -> received; "
                             "revision -> 2; payload -> 2; claim p=2"},
            {"not while unsure",
             "claim p=1; claim p=2 -> changed; accept_change -> in_progress; unknown; accept_change -> needs_review"},
            {"a repeat", "claim p=1; done ext=A; repeat by=manager; revision -> 2; ext -> none; claim p=1; claim p=1 "
                         "-> in_progress"},
        });
    }
    void revisions() { checkStory(); }

    void reruns_data() {
        addStories({
            {"a verdict waits for one", "claim; unknown; not_happened; claim -> failed; rerun; claim"},
            {"one attempt past the limit",
             "set max_attempts=1; claim; not_done; rerun; claim; not_done; claim -> failed"},
            {"changed", "claim p=1; not_done; claim p=2 -> changed; rerun -> changed"},
            {"paused", "claim; not_done; pause; rerun -> paused"},
            {"no target", "claim; not_done; rerun; send -> nothing; is -> received"},
            {"direct", "set target.mode=direct target.command=x; receipt -> received; send -> nothing; rerun; rerun -> "
                       "already_queued; send -> direct; send -> nothing; claim -> in_progress"},
            {"an automation is quicker",
             "set target.mode=direct target.command=x; claim; not_done; rerun; claim; not_done; send -> nothing"},
            {"waits out a pause", "set target.mode=direct target.command=x; claim; not_done; rerun; pause; send -> "
                                  "nothing; resume; send -> direct"},
            {"called off by a change", "set target.mode=direct target.command=x; claim p=1; not_done; rerun; claim p=2 "
                                       "-> changed; send -> nothing"},
            {"called off by work by hand",
             "set target.mode=direct target.command=x; claim; not_done; rerun; handled; send -> nothing"},
            {"other decisions send nothing",
             "set target.mode=direct target.command=x; claim; done; repeat by=manager; send -> nothing"},
        });
    }
    void reruns() { checkStory(); }

    void handoff_data() {
        addStories({
            {"pokes once",
             "set target.mode=handoff target.command=x; claim; not_done; rerun; send -> handoff; send -> nothing; "
             "rerun -> already_queued; poked status=200; is -> received; claim; done; wait 1h; lapse; is -> done"},
            {"unclaimed", "set target.mode=handoff target.command=x; claim; not_done; rerun; send -> handoff; wait 4m; "
                          "lapse; is -> received; wait 1m; lapse; is -> needs_review"},
            {"claimed too late", "set target.mode=handoff target.command=x; claim; not_done; rerun; send -> handoff; "
                                 "wait 5m; claim -> needs_review"},
            {"never reached",
             "set target.mode=handoff target.command=x; claim; not_done; rerun; send -> handoff; poked; is -> failed"},
            {"an error proves nothing", "set target.mode=handoff target.command=x; claim; not_done; rerun; send -> "
                                        "handoff; poked status=500; is -> received"},
        });
    }
    void handoff() { checkStory(); }
};

ONCEBOOK_SUITE(DecisionRulesTest);

} // namespace oncebook::test

#include "decision_rules_test.moc"
