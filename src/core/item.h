#pragma once

#include "core/flow.h"
#include "core/key.h"
#include "core/money.h"

namespace oncebook {

/// A flow and key, and where its work stands.
struct Item {
    ItemId id{};
    FlowId flowId{};
    Key key;
    State state = State::Received;
    qint64 version = 0; ///< zero for a key never seen
    int revision = 1;
    int attempts = 0;
    qint64 duplicates = 0;
    Instant createdAt;
    Instant updatedAt;
    QString updatedBy; ///< who last raised the version
    Instant stateSince;

    QString source;
    QString run;
    QString batch;
    Money money;

    QString claimedBy;                 ///< who was granted the latest attempt
    std::optional<Instant> leaseUntil; ///< set until the latest attempt has a final word
    QString externalId;
    QString error;
    std::optional<Settlement> settledAs;
    QString settledBy;

    bool retryable = true; ///< whether an automation may try again by itself
    bool touched = false;  ///< a person has acted on it
    bool doubted = false;  ///< an earlier revision reported late, and only a person can weigh that

    bool erased = false; ///< it had a payload, and has none now

    std::optional<Instant> changedAt; ///< set while another payload awaits a decision
    QString holder;
    std::optional<State> stateUnderHold; ///< what a release returns to
    QString assignee;

    std::optional<Instant> sendAt; ///< the stored job: nothing else causes a send
    QString sendBy;
    std::optional<Instant> handoffUntil; ///< the automation was poked, and has until then to claim
    std::optional<Instant> sendingUntil; ///< the ledger is calling the target, and has stopped by then
    int failedPokes = 0; ///< that never reached the automation, and count against the retries like attempts

    bool accepted = false; ///< the other side has taken the latest attempt's job
    int lookUpsLeft = 0;
    bool lookUpAsked = false;
    std::optional<Instant> lookedUpAt;
    std::optional<LookUpAnswer> lookUpAnswer;
    std::optional<Instant> absentSince;
    std::optional<Instant> lookUpAt; ///< what `nextLookUp` said when it was saved

    /// A send is waiting its turn, as opposed to a retry that is waiting for its time.
    [[nodiscard]] bool isQueued() const { return sendAt && state == State::Received; }
    [[nodiscard]] bool exists() const { return version > 0; }
    [[nodiscard]] bool isHeld() const { return !holder.isEmpty(); }
    [[nodiscard]] bool isLive(Instant now) const { return leaseUntil && now < *leaseUntil; }
    [[nodiscard]] bool isStuck(Instant now) const { return state == State::Processing && !isLive(now); }
    /// The effect may or may not have happened.
    [[nodiscard]] bool isUncertain(Instant now) const { return state == State::NeedsReview || isStuck(now); }
    [[nodiscard]] bool isOverdue(const Policy& policy, Instant now) const {
        return state == State::Received && now > stateSince + policy.startWithin;
    }
    /// Since when it has waited, or for a live attempt, from when it will.
    [[nodiscard]] Instant waitingSince() const {
        return state == State::Processing ? leaseUntil.value_or(stateSince) : stateSince;
    }

    bool operator==(const Item&) const = default;
};

} // namespace oncebook
