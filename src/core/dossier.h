#pragma once

#include "core/attempt.h"
#include "core/event.h"
#include "core/item.h"

namespace oncebook {

enum class PayloadRole {
    Current,
    Pending, ///< awaits a decision
    Ignored,
    EarlierDone, ///< of an earlier revision that was done
    Superseded,  ///< kept for the record, and matches no claim
    Result,      ///< the `data` of the report that settled the item
    Reply,       ///< what the target last answered, for /v1/send to replay
};
constexpr auto namesOf(PayloadRole) {
    return names("current", "pending", "ignored", "earlier_done", "superseded", "result", "reply");
}

struct Payload {
    PayloadRole role = PayloadRole::Current;
    JsonText body;
    Money money;                 ///< what the claim that brought it was worth
    std::optional<int> revision; ///< the earlier revision that it belonged to, if any
    Envelope envelope;

    bool operator==(const Payload&) const = default;
};

/// What a caller says about the work behind a key.
struct Work {
    JsonText payload;
    Money money;
    QString source;
    QString run;
    QString batch;
    Envelope envelope;

    [[nodiscard]] Payload as(PayloadRole role) const {
        return {.role = role, .body = payload, .money = money, .envelope = envelope};
    }
};

/// Two records of an effect. Refused claims are looked at later, from the history.
struct IncidentNotice {
    IncidentKind kind = IncidentKind::Suspected;
    IncidentSign sign = IncidentSign::SecondAttempt;
    int revision = 1;
    int effects = 2;
};

/// Who is acting, in which flow, and when. The rules have no other source of time.
struct Occasion {
    const Flow& flow;
    QString actor;
    Instant now;
};

/// All that the rules know of one item, and what they have to add to history and incidents.
/// Attempts and payloads are only ever appended, so their positions identify them.
struct Dossier {
    Item item;
    std::vector<Attempt> attempts;
    std::vector<Payload> payloads;

    std::vector<Event> newEvents;
    std::vector<IncidentNotice> newIncidents;

    static Dossier ofUnseen(FlowId flow, Key key, Instant now);

    [[nodiscard]] Payload* payload(PayloadRole role);
    [[nodiscard]] JsonText body(PayloadRole role) const;
    void changeRole(PayloadRole from, PayloadRole to);

    /// The latest attempt of the current revision that had a ticket.
    [[nodiscard]] Attempt* latestAttempt();
    /// Right after a grant, once the item has an id.
    [[nodiscard]] Ticket latestTicket();
    [[nodiscard]] Attempt& attemptOf(const Ticket& ticket);
    /// Leaving out work done by hand.
    [[nodiscard]] qsizetype attemptsOfRevision() const;
    /// As people count them: from one, leaving out work done by hand.
    [[nodiscard]] int numberOf(const Attempt& attempt) const;

    /// Under a hold, an open state is only kept for the release. Whatever was waiting to be sent is called off.
    void moveTo(State state, Instant now);
    [[nodiscard]] State stateBeneathHold() const { return item.stateUnderHold.value_or(item.state); }

    /// Starts the next revision as `received`: with `replacement`, or else with the payload it has.
    void startRevision(Payload* replacement, Instant now);
    void forgetResult();

    /// Marks a change that could alter a person's mind.
    void raiseVersion(const Occasion& occasion);
    void record(Event event, const Occasion& occasion);
};

} // namespace oncebook
