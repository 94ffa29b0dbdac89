#pragma once

#include "core/json_form.h"
#include "core/proof.h"
#include "core/vocabulary.h"

namespace oncebook {

enum class EventKind {
    Received,
    Granted,
    Refused,
    Changed,
    Reported,
    Revived,
    Decided,
    HandedOff,
    PokeAnswered,
    HandoffLapsed,
    Queued,
    LookedUp,
    MarkedSeen,
    Imported,
    Erased
};
constexpr auto namesOf(EventKind) {
    return names("received", "granted", "refused", "changed", "reported", "revived", "decided", "handed_off",
                 "poke_answered", "handoff_lapsed", "queued", "looked_up", "marked_seen", "imported", "erased");
}

/// Why a target's answer, or the lack of one, meant what it did. The last three are a look-up's, made first.
enum class Answer { Status, ExitCode, NeverReached, TimedOut, Broken, Found, Pending, Unchecked };
constexpr auto namesOf(Answer) {
    return names("status", "exit_code", "never_reached", "timed_out", "broken", "found", "pending", "unchecked");
}

/// One line of an item's history: codes and arguments, to be put into words in the reader's language.
struct Event {
    EventKind kind = EventKind::Received;
    Instant at;
    QString actor;
    State state = State::Received; ///< afterwards

    std::optional<int> attempt;
    std::optional<qint64> sighting; ///< which of the item's refused claims this is
    QString source;
    QString run;
    std::optional<ClaimOutcome> refusal;
    QStringList fields; ///< in which the payload differed
    std::optional<ReportResult> result;
    std::optional<ReportOutcome> reportOutcome;
    std::optional<Answer> answer;
    std::optional<int> code;
    QString externalId;
    QString error;
    std::optional<Action> action;
    std::optional<DecisionOutcome> decisionOutcome;
    QString assignee;
    QString note;
    std::optional<LookUpAnswer> lookUp;
    QString link; ///< to the run on its platform
    std::optional<Proof> proof;

    /// The part that differs from kind to kind.
    static void arguments(auto& self, auto&& field) {
        field("attempt", self.attempt);
        field("source", self.source);
        field("run_id", self.run);
        field("refusal", self.refusal);
        field("fields", self.fields);
        field("result", self.result);
        field("report_outcome", self.reportOutcome);
        field("answer", self.answer);
        field("code", self.code);
        field("external_id", self.externalId);
        field("error", self.error);
        field("action", self.action);
        field("decision_outcome", self.decisionOutcome);
        field("assignee", self.assignee);
        field("note", self.note);
        field("lookup", self.lookUp);
        field("link", self.link);
        field("evidence", self.proof);
    }

    static void form(auto& self, auto&& field) {
        field("kind", self.kind);
        field("at", self.at);
        field("actor", self.actor);
        field("state", self.state);
        field("sighting", self.sighting);
        arguments(self, field);
    }
};

} // namespace oncebook
