#include "story.h"

namespace oncebook::test {

class ClaimRulesTest : public QObject {
    Q_OBJECT

private slots:
    void byState_data() {
        addStories({
            {"new", "claim; is -> processing; attempts -> 1"},
            {"received", "receipt -> received; is -> received; receipt -> known; claim"},
            {"processing", "claim; claim -> in_progress; version -> same; duplicates -> 1"},
            {"stuck", "claim; wait 4m59s999ms; is -> processing; wait 1ms; is -> stuck; claim -> needs_review; is -> "
                      "needs_review"},
            {"time frees nothing", "claim; wait 9999d; claim -> needs_review; wait 9999d; claim -> needs_review"},
            {"needs review", "claim; unknown; claim -> needs_review"},
            {"retryable", "claim; not_done; claim; attempts -> 2"},
            {"not retryable", "claim; not_done permanent=yes; claim -> failed"},
            {"five attempts",
             "claim; not_done; claim; not_done; claim; not_done; claim; not_done; claim; not_done; claim -> failed"},
            {"done", "claim; done; claim -> duplicate; version -> same; incident -> none"},
            {"dismissed", "receipt -> received; dismiss; claim -> dismissed"},
            {"overdue", "receipt -> received; wait 1h; overdue -> no; wait 1ms; overdue -> yes; claim; overdue -> no"},
        });
    }
    void byState() { checkStory(); }

    void paused_data() {
        addStories({
            {"keeps new work", "pause; claim p=1 -> paused; is -> received; payload -> 1; resume; claim p=1"},
            {"retry", "claim; not_done; pause; claim -> paused; is -> failed"},
            {"other refusals keep their names", "claim; pause; claim -> in_progress; done; claim -> duplicate"},
        });
    }
    void paused() { checkStory(); }

    void changedPayload_data() {
        addStories({
            {"state kept", "claim p=1; claim p=2 -> changed; version -> raised; is -> processing; pending -> 2"},
            {"queued once", "claim p=1; done; claim p=2 -> changed; claim p=2 -> changed; version -> same"},
            {"stuck stays stuck", "claim p=1; wait 5m; claim p=2 -> changed; is -> stuck"},
            {"nothing is granted meanwhile",
             "claim p=1; not_done; claim p=2 -> changed; claim p=1 -> changed; claim -> changed"},
            {"no payload, no change", "claim p=1; done; claim -> duplicate"},
            {"none stored, no change", "claim; done; claim p=2 -> duplicate"},
            {"earlier revision, done",
             "claim p=1; done; claim p=2 -> changed; accept_change by=manager; claim p=1 -> duplicate; claim p=2"},
            {"earlier revision, not done",
             "claim p=1; not_done; claim p=2 -> changed; accept_change; claim p=1 -> changed"},
            {"done before a repeat",
             "claim p=1; done; repeat by=manager; claim p=2 -> changed; accept_change; claim p=1 -> duplicate"},
            {"ignored", "receipt p=1 -> received; claim p=2 -> changed; ignore_change; claim p=2 -> changed; pending "
                        "-> none; claim p=1; done; claim p=2 -> duplicate"},
            {"by a receipt", "receipt p=1 -> received; receipt p=2 -> changed; claim p=1 -> changed"},
            {"overlooked", "set on_change=duplicate; claim p=1; done; claim p=2 -> duplicate; pending -> none"},
            {"ignored field", "set ignore=at; claim p={\"at\":1}; done; claim p={\"at\":2} -> duplicate"},
        });
    }
    void changedPayload() { checkStory(); }

    void newRevision_data() {
        addStories({
            {"after an automation",
             "set on_change=new_revision compare=n; claim p={\"n\":1}; done; claim p={\"n\":1,\"at\":5} -> duplicate; "
             "claim p={\"n\":2}; revision -> 2; done; claim p={\"n\":1} -> duplicate"},
            {"not for a payload that was done late",
             "set on_change=new_revision compare=n; claim p={\"n\":1}; not_done; claim p={\"n\":2} -> changed; "
             "accept_change; claim p={\"n\":2}; done; done t=1; claim p={\"n\":1} -> duplicate"},
            {"not while running",
             "set on_change=new_revision compare=n; claim p={\"n\":1}; claim p={\"n\":2} -> changed"},
            {"not after work by hand", "set on_change=new_revision compare=n; receipt p={\"n\":1} -> received; "
                                       "handled; claim p={\"n\":2} -> changed"},
            {"not after a verdict", "set on_change=new_revision compare=n; claim p={\"n\":1}; unknown; happened; claim "
                                    "p={\"n\":2} -> changed"},
        });
    }
    void newRevision() { checkStory(); }

    void requestId_data() {
        addStories({
            {"same grant while live",
             "claim id=a; claim id=a; attempts -> 1; duplicates -> 0; claim id=b -> in_progress"},
            {"not once stuck", "claim id=a; wait 5m; claim id=a -> needs_review"},
            {"never another attempt", "claim id=a; not_done; claim id=a -> failed; claim id=b"},
            {"nor a safe repeat", "set repeat_safe_for=always; claim id=a; wait 5m; claim id=a -> needs_review"},
            {"nor a new revision", "claim id=a; done; repeat by=manager; claim id=a -> duplicate"},
            {"a run id is not one", "claim run=A; claim run=A -> in_progress"},
        });
    }
    void requestId() { checkStory(); }

    void heartbeats_data() {
        addStories({
            {"renews",
             "claim; wait 4m; beat -> renewed; version -> same; wait 4m; is -> processing; wait 1m; is -> stuck"},
            {"revives", "claim; wait 6m; beat -> renewed; version -> raised; is -> processing"},
            {"up to the limit",
             "set attempt_time_limit=7m; claim; wait 4m; beat -> renewed; wait 3m; is -> stuck; beat -> attempt_over"},
            {"after a report", "claim; done; beat -> attempt_over"},
            {"of an earlier attempt", "claim; not_done; claim; beat t=1 -> attempt_over"},
            {"after a verdict", "claim; wait 5m; not_happened; beat -> attempt_over"},
            {"under a hold", "claim; wait 5m; hold; beat -> attempt_over"},
            {"keeps a longer lease", "claim; accepted; beat -> renewed; wait 30m; is -> processing"},
        });
    }
    void heartbeats() { checkStory(); }

    void repeatSafeFor_data() {
        addStories({
            {"after unknown", "set repeat_safe_for=1h; claim; unknown; claim; done; incident -> none"},
            {"when stuck", "set repeat_safe_for=always; claim; claim -> in_progress; wait 999d; claim"},
            {"the whole lease fits", "set repeat_safe_for=1h; claim; wait 55m; claim"},
            {"it does not", "set repeat_safe_for=1h; claim; wait 55m1ms; claim -> needs_review"},
            {"from the first attempt",
             "set repeat_safe_for=1h; claim; wait 40m; claim; wait 20m; claim -> needs_review"},
            {"not after a person", "set repeat_safe_for=always; claim; unknown; hold; release; claim -> needs_review"},
            {"not_done clears no unknown", "set repeat_safe_for=1h; claim; unknown; claim; not_done; is -> "
                                           "needs_review; wait 1h; claim -> needs_review"},
            {"within the attempt limit",
             "set repeat_safe_for=always max_attempts=2; claim; unknown; claim; unknown; claim -> needs_review"},
            {"two references are two effects",
             "set repeat_safe_for=always; claim; wait 5m; claim; done ext=A; done t=1 ext=B; incident -> escaped"},
        });
    }
    void repeatSafeFor() { checkStory(); }
};

ONCEBOOK_SUITE(ClaimRulesTest);

} // namespace oncebook::test

#include "claim_rules_test.moc"
