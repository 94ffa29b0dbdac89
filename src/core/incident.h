#pragma once

#include "core/json_form.h"
#include "core/key.h"
#include "core/money.h"
#include "core/vocabulary.h"

namespace oncebook {

enum class IncidentId : qint64 {};

/// The pattern that a diagnosis rests on. Each points to one cause, and has one sentence.
enum class Clue {
    OtherSource,
    SameSource,
    SameRun,
    LaterAgain,
    ZapierSchedule,
    MakeSchedule,
    NewAttempt,
    PayloadDiffers,
    LateRevision,
    RerunRefused,
    RerunByPerson,
    ManualSource,
    RetryButton,
    HandledAsWell,
    KeepsGrowing,
    FlowsTakeTurns,
    RecordLimit,
    FlowLimit,
    OwnMarker,
    Regular,
    OtherKey,
    AfterWorkByHand,
    TwiceThere,
    Reported,
    NoPattern,
};
constexpr auto namesOf(Clue) {
    return names("other_source", "same_source", "same_run", "later_again", "zapier_schedule", "make_schedule",
                 "new_attempt", "payload_differs", "late_revision", "rerun_refused", "rerun_by_person", "manual_source",
                 "retry_button", "handled_as_well", "keeps_growing", "flows_take_turns", "record_limit", "flow_limit",
                 "own_marker", "regular", "other_key", "after_work_by_hand", "twice_there", "reported", "no_pattern");
}
IncidentCause causeOf(Clue clue);

/// Codes and arguments, to be put into words in the reader's language. Never a part of a payload.
struct Diagnosis {
    Clue clue = Clue::NoPattern;
    qint64 times = 0;
    qint64 gapMs = 0;
    QString first; ///< a source, a key or a record, as the clue has it
    QString second;
    QStringList flows; ///< the others in a loop

    [[nodiscard]] IncidentCause cause() const { return causeOf(clue); }
    bool operator==(const Diagnosis&) const = default;
    static void form(auto& self, auto&& field) {
        field("clue", self.clue);
        field("times", self.times);
        field("gap_ms", self.gapMs);
        field("first", self.first);
        field("second", self.second);
        field("flows", self.flows);
    }
};

enum class IncidentStatus { Open, Closed };
constexpr auto namesOf(IncidentStatus) {
    return names("open", "closed");
}

struct Incident {
    IncidentId id{};
    FlowId flowId{};
    QString flow;
    QString topic; ///< what makes it one incident within its flow
    Key key;       ///< of its latest item
    int revision = 1;
    IncidentKind kind = IncidentKind::Blocked;
    IncidentSign sign = IncidentSign::ManyRefusals;
    Diagnosis diagnosis;
    IncidentCause cause = IncidentCause::Unknown; ///< the diagnosed one, until a manager has confirmed any
    bool causeConfirmed = false;
    Instant openedAt;
    Instant lastAt;
    Instant grewAt; ///< when the ledger last found it to be new, worse or back again
    qint64 items = 0;
    qint64 duplicates = 0; ///< refused claims
    int effects = 0;
    std::vector<Money> amounts; ///< each item's once
    qint64 version = 1;         ///< rises with a review, a worse kind and a recurrence, but not with each sighting
    QString owner;
    QString fix;
    Money recovered;
    std::optional<Instant> closedAt;
    int reopened = 0;

    [[nodiscard]] IncidentStatus status() const { return closedAt ? IncidentStatus::Closed : IncidentStatus::Open; }
    [[nodiscard]] bool isRollUp() const { return sign == IncidentSign::RolledUp; }
    /// Leaves a cause that a manager has confirmed as it is.
    void take(const Diagnosis& found) {
        diagnosis = found;
        cause = causeConfirmed ? cause : found.cause();
    }
};

/// An incident as it is shown, with its evidence and remedy in words.
struct IncidentView : Incident {
    QString evidence;
    QString remedy;

    static IncidentView of(const Incident& incident);
    static void form(auto& self, auto&& field) {
        field("id", self.id);
        field("flow", self.flow);
        field("key", self.key);
        field("revision", self.revision);
        field("kind", self.kind);
        field("cause", self.cause);
        field("cause_confirmed", self.causeConfirmed);
        field("evidence", self.evidence);
        field("remedy", self.remedy);
        field("diagnosis", self.diagnosis);
        field("sign", self.sign);
        IncidentStatus status = self.status(); // NOLINT(misc-const-correctness): reading writes to it
        field("status", status);
        field("version", self.version);
        field("opened_at", self.openedAt);
        field("last_at", self.lastAt);
        field("items", self.items);
        field("duplicates", self.duplicates);
        field("effects", self.effects);
        Money only = self.amounts.size() == 1 ? self.amounts.front() : Money(); // NOLINT(misc-const-correctness)
        Money::form(only, field);
        field("amounts", self.amounts, Presence::Always);
        field("owner", self.owner);
        field("fix", self.fix);
        field("recovered_amount", self.recovered.amount);
        field("recovered_currency", self.recovered.currency);
        field("closed_at", self.closedAt);
        field("reopened", self.reopened);
    }
};

} // namespace oncebook
