#include "story.h"

namespace oncebook::test {

class ReportRulesTest : public QObject {
    Q_OBJECT

private slots:
    void results_data() {
        addStories({
            {"done", "claim; done ext=PO-1 data=[1]; version -> raised; is -> done; ext -> PO-1; data -> [1]; settled "
                     "-> reported automation-a"},
            {"accepted", "claim; accepted; wait 59m; is -> processing; claim -> in_progress; done; is -> done"},
            {"accepted lapses too", "claim; accepted; wait 1h; is -> stuck"},
            {"not_done", "claim; not_done; is -> failed"},
            {"unknown", "claim; unknown; is -> needs_review"},
            {"twice", "claim run=A; done ext=1; done ext=1 run=A -> repeated; version -> same; incident -> none"},
            {"twice, after a verdict", "claim; unknown; not_happened; unknown -> repeated; is -> failed"},
        });
    }
    void results() { checkStory(); }

    void lateReports_data() {
        addStories({
            {"done when stuck", "claim; wait 9d; done; is -> done"},
            {"done after a verdict", "claim; wait 5m; not_happened; rerun; done; is -> done; claim -> duplicate"},
            {"done when dismissed", "claim; wait 5m; dismiss; done; is -> done"},
            {"done replaces no result",
             "claim; not_done; claim; done ext=B data=2; done t=1 ext=A data=1; ext -> B; data -> 2"},
            {"unknown on a failed item", "claim; not_done; unknown; is -> needs_review; claim -> needs_review"},
            {"unknown on a queued re-run", "claim; wait 5m; not_happened; rerun; unknown; claim -> needs_review"},
            {"unknown leaves done", "claim; done; unknown; is -> done"},
            {"unknown leaves dismissed", "claim; wait 5m; dismiss; unknown; is -> dismissed"},
            {"done of an earlier revision", "claim p=1; not_done; claim p=2 -> changed; accept_change; done; is -> "
                                            "needs_review; incident -> suspected"},
            {"which a not_done does not clear", "claim p=1; not_done; claim p=2 -> changed; accept_change; claim p=2; "
                                                "done t=1; not_done; is -> needs_review"},
            {"done of a revision known to be done",
             "claim; unknown; happened; repeat by=manager; done; is -> received; incident -> none"},
        });
    }
    void lateReports() { checkStory(); }

    void notDoneCounts_data() {
        addStories({
            {"when stuck", "claim; wait 5m; not_done; is -> failed"},
            {"after unknown", "claim; unknown; not_done; is -> failed"},
            {"after accepted", "claim; accepted; not_done; is -> failed"},
            {"not for an earlier attempt",
             "claim; wait 5m; not_happened; rerun; claim; not_done t=1 -> ignored; is -> processing"},
            {"not from another run", "claim run=A; unknown; not_done run=B -> ignored; is -> needs_review"},
            {"not after a person", "claim; wait 5m; happened; not_done -> ignored; is -> done"},
            {"not after a reopening", "claim; done; reopen by=manager; not_done -> ignored; is -> needs_review"},
            {"not after done", "claim; done; not_done -> ignored; claim -> duplicate"},
            {"not over another run's unknown", "claim run=A; unknown run=B; not_done run=A; claim -> needs_review"},
            {"not over an earlier attempt's unknown",
             "claim; not_done; claim; unknown t=1; not_done t=2; claim -> needs_review"},
        });
    }
    void notDoneCounts() { checkStory(); }

    void incidents_data() {
        addStories({
            {"Retry after done", "claim run=A; done; done run=B; incident -> escaped"},
            {"Retry after unknown", "claim run=A; unknown; done run=B; is -> done; incident -> suspected"},
            {"Retry, in the other order", "claim run=A; done run=B; unknown run=A; incident -> suspected"},
            {"Retry after not_done", "claim run=A; not_done; done run=B; is -> done; incident -> none"},
            {"callback after accepted", "claim run=A; accepted; done run=B; incident -> none"},
            {"one attempt counts once", "claim run=A; unknown; happened; done; incident -> none"},
            {"two attempts",
             "claim; wait 5m; not_happened; rerun; claim; done; incident -> none; done t=1; incident -> escaped"},
            {"two attempts, one unsure", "claim; not_done; claim; done; unknown t=1; incident -> suspected"},
            {"handled, then done", "claim; handled; incident -> suspected; done; incident -> escaped"},
            {"done, then handled", "claim; done; handled; incident -> escaped"},
            {"each revision by itself", "claim; done; repeat by=manager; claim; done; incident -> none"},
            {"a refused re-run", "claim; done; rerun -> duplicate; incident -> none"},
        });
    }
    void incidents() { checkStory(); }
};

ONCEBOOK_SUITE(ReportRulesTest);

} // namespace oncebook::test

#include "report_rules_test.moc"
