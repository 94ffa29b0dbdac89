#pragma once

#include "core/json_form.h"
#include "service/http_server.h"

#include <QUrl>

namespace oncebook {

enum class DrillCase {
    Twice,
    Parallel,
    TwiceInOneInput,
    ManualRerun,
    LostReply,
    PartialBatch,
    Correction,
    MissingKey,
    LostHistory
};
constexpr auto namesOf(DrillCase) {
    return names("twice", "parallel", "twice_in_one_input", "manual_rerun", "lost_reply", "partial_batch", "correction",
                 "missing_key", "lost_history");
}

struct DrillOptions {
    /// The user's test workflow. Without one, the drill calls `/v1/send` itself.
    QUrl webhook;
    /// Where the drill's own ledger and its stand-in target answer.
    Endpoint listen;
    QString flow = "drill";
    /// How long the workflow must have been quiet before effects are counted.
    Duration settle = 2s;
    QString owner;
    /// Told of each case before it runs. Returning false gives up.
    std::function<bool(DrillCase)> progress = [](DrillCase) { return true; };
};

/// One effect as the stand-in target saw it.
struct DrillEffect {
    QString id;
    QString ref;
    Instant at;

    static void form(auto& self, auto&& field) {
        field("id", self.id);
        field("ref", self.ref);
        field("at", self.at);
    }
};

struct DrillRow {
    DrillCase which = DrillCase::Twice;
    std::vector<int> expected; ///< effects for each order of the case
    std::vector<int> actual;
    std::vector<DrillEffect> trace;
    bool passed = false;

    static void form(auto& self, auto&& field) {
        field("case", self.which);
        field("expected", self.expected);
        field("actual", self.actual);
        field("trace", self.trace, Presence::Always);
        field("passed", self.passed);
    }
};

struct DrillResult {
    QString subject; ///< the workflow's host, or nothing for Oncebook itself
    QString owner;
    Instant at;
    std::vector<DrillRow> rows;
    bool passed = false;

    static void form(auto& self, auto&& field) {
        field("subject", self.subject);
        field("owner", self.owner);
        field("at", self.at);
        field("cases", self.rows);
        field("passed", self.passed);
    }
};

constexpr const char* defaultDrillAddress = "127.0.0.1:7412";

/// Fires awkward events at a workflow, and counts what arrives at a stand-in target. It opens no ledger but a
/// temporary one of its own. Runs this thread's event loop until it is done, so never on the GUI thread.
DrillResult runDrill(const DrillOptions& options);

} // namespace oncebook
