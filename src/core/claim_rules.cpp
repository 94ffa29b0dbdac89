#include "core/claim_rules.h"

#include "core/change_rules.h"
#include "core/effect_rules.h"
#include "core/send_rules.h"

namespace oncebook {

namespace {

bool takeIn(Dossier& dossier, const Work& work) {
    Item& item = dossier.item;
    if (!item.exists()) {
        item.source = work.source;
        item.run = work.run;
    }
    item.batch = item.batch.isEmpty() ? work.batch : item.batch;
    return adoptPayload(dossier, work) || !item.exists();
}

class ClaimJudge {
public:
    ClaimJudge(Dossier& dossier, const Claim& claim, const Occasion& occasion)
        : m_dossier(dossier), m_item(dossier.item), m_claim(claim), m_occasion(occasion),
          m_policy(occasion.flow.policy), m_lease(claim.lease.value_or(m_policy.lease)),
          m_match(matchPayload(dossier, claim.work.payload, m_policy)) {}

    ClaimOutcome judge() {
        if (m_claim.carriesMarker) {
            return refuseEcho();
        }
        if (m_match.likeness == Likeness::New && startsRevision()) {
            m_dossier.payloads.push_back(m_claim.work.as(PayloadRole::Pending));
            m_dossier.startRevision(&m_dossier.payloads.back(), m_occasion.now);
            m_moved = true;
        } else if (m_match.likeness != Likeness::Same) {
            return refuse(outcomeOfChange());
        }
        if (isLostReply()) {
            return ClaimOutcome::Granted;
        }
        if (!mayTry()) {
            // A webhook's sender will not come again, so a key that was held before its event must keep that event.
            if (m_claim.queuesSend && m_item.isHeld() && m_item.attempts == 0) {
                m_moved = takeIn(m_dossier, m_claim.work);
            }
            return refuse(outcomeOfState());
        }
        if (const Attempt* earlier = earlierGrant()) {
            if (m_item.isUncertain(m_occasion.now)) {
                return refuse(ClaimOutcome::NeedsReview);
            }
            return refuse(earlier->evidence == Evidence::Certain ? ClaimOutcome::Duplicate : ClaimOutcome::Failed);
        }
        if (m_item.changedAt) {
            return refuse(ClaimOutcome::Changed);
        }
        m_moved = takeIn(m_dossier, m_claim.work) || m_moved;
        if (m_claim.isOverLimit && !m_item.sendAt && !m_item.handoffUntil) {
            return refuse(ClaimOutcome::Limited);
        }
        if (m_claim.queuesSend) {
            return queueSend();
        }
        return m_occasion.flow.paused ? refuse(ClaimOutcome::Paused) : grant();
    }

private:
    [[nodiscard]] bool startsRevision() const {
        return m_policy.onChange == OnChange::NewRevision && m_item.state == State::Done
               && m_item.settledAs == Settlement::Reported && !m_item.changedAt && !m_item.isHeld()
               && !m_item.isLive(m_occasion.now) && earlierGrant() == nullptr;
    }

    /// An echo is no work, so a new key is closed at once, and a known one gets no change to review.
    ClaimOutcome refuseEcho() {
        if (!m_item.exists()) {
            m_moved = takeIn(m_dossier, m_claim.work);
            m_dossier.moveTo(State::Dismissed, m_occasion.now);
        }
        return refuse(ClaimOutcome::Echo);
    }

    ClaimOutcome outcomeOfChange() {
        if (m_match.likeness == Likeness::AlreadyDone
            || (m_match.likeness == Likeness::Ignored && m_item.state == State::Done)) {
            return ClaimOutcome::Duplicate;
        }
        if (m_match.likeness == Likeness::New) {
            queueChange(m_dossier, m_claim.work, m_occasion.now);
            m_moved = true;
        }
        return ClaimOutcome::Changed;
    }

    [[nodiscard]] const Attempt* earlierGrant() const {
        const auto found = std::ranges::find(m_dossier.attempts, m_claim.requestId, &Attempt::requestId);
        return m_claim.requestId.isEmpty() || found == m_dossier.attempts.end() ? nullptr : &*found;
    }

    /// The caller asks again for a grant that it never got. Once it has reported, it plainly did get it.
    [[nodiscard]] bool isLostReply() const {
        const Attempt* earlier = earlierGrant();
        return earlier != nullptr && earlier == m_dossier.latestAttempt() && earlier->reports.empty()
               && m_item.state == State::Processing && m_item.isLive(m_occasion.now);
    }

    [[nodiscard]] bool isOfThisRevision(const Attempt& attempt) const {
        return attempt.revision == m_item.revision && !attempt.isByHand();
    }

    [[nodiscard]] bool mayTry() const {
        if (m_item.state == State::Received) {
            return true;
        }
        return m_item.retryable && m_dossier.attemptsOfRevision() < m_policy.maxAttempts
               && (m_item.state == State::Failed || isSafeToRepeat());
    }

    [[nodiscard]] bool isSafeToRepeat() const {
        if (!m_policy.repeatSafeFor || !m_item.isUncertain(m_occasion.now) || m_item.isLive(m_occasion.now)
            || m_item.touched || m_item.doubted) {
            return false;
        }
        const auto first =
            std::ranges::find_if(m_dossier.attempts, [this](const Attempt& each) { return isOfThisRevision(each); });
        // A clock that was set back to before the attempt cannot tell how long ago that was.
        return first != m_dossier.attempts.end()
               && (m_occasion.now >= first->startedAt || *m_policy.repeatSafeFor == alwaysSafe)
               && m_occasion.now + m_lease - first->startedAt <= *m_policy.repeatSafeFor;
    }

    [[nodiscard]] ClaimOutcome outcomeOfState() const {
        if (m_item.isUncertain(m_occasion.now)) {
            return ClaimOutcome::NeedsReview;
        }
        switch (m_item.state) {
        case State::Processing:
            return ClaimOutcome::InProgress;
        case State::Done:
            return ClaimOutcome::Duplicate;
        case State::Dismissed:
            return ClaimOutcome::Dismissed;
        default:
            return ClaimOutcome::Failed;
        }
    }

    ClaimOutcome queueSend() {
        const bool hasTarget = m_policy.target.exists();
        if (m_item.sendAt || m_item.handoffUntil || (!hasTarget && !m_moved)) {
            return refuse(m_item.state == State::Received ? ClaimOutcome::InProgress : outcomeOfState());
        }
        if (hasTarget) {
            m_item.sendAt = m_occasion.now;
            m_item.sendBy = m_occasion.actor;
        }
        m_dossier.raiseVersion(m_occasion);
        m_dossier.record({.kind = hasTarget ? EventKind::Queued : EventKind::Received,
                          .source = m_claim.work.source,
                          .run = m_claim.work.run},
                         m_occasion);
        return ClaimOutcome::Granted;
    }

    ClaimOutcome grant() {
        const Work& work = m_claim.work;
        m_dossier.attempts.push_back({.revision = m_item.revision,
                                      .secret = m_claim.secret,
                                      .requestId = m_claim.requestId,
                                      .run = work.run,
                                      .effectRun = work.run,
                                      .startedAt = m_occasion.now,
                                      .lease = m_lease,
                                      .safeRepeat = m_item.isUncertain(m_occasion.now)});
        ++m_item.attempts;
        m_item.claimedBy = m_occasion.actor;
        m_item.source = work.source.isEmpty() ? m_item.source : work.source;
        m_item.run = work.run.isEmpty() ? m_item.run : work.run;
        m_item.leaseUntil = m_occasion.now + m_lease;
        m_item.retryable = true;
        m_item.error.clear();
        m_item.externalId.clear();
        m_item.accepted = false;
        m_item.sendingUntil.reset();
        m_item.lookUpsLeft = m_policy.lookUp.mostPerAttempt;
        m_item.lookUpAsked = false;
        m_item.lookedUpAt.reset();
        m_item.lookUpAnswer.reset();
        m_item.absentSince.reset();
        m_dossier.changeRole(PayloadRole::Reply, PayloadRole::Superseded);
        m_dossier.moveTo(State::Processing, m_occasion.now);
        m_dossier.raiseVersion(m_occasion);
        m_dossier.record({.kind = EventKind::Granted,
                          .attempt = m_item.attempts,
                          .source = work.source,
                          .run = work.run,
                          .fields = m_match.fields},
                         m_occasion);
        return ClaimOutcome::Granted;
    }

    ClaimOutcome refuse(ClaimOutcome outcome) {
        if (outcome == ClaimOutcome::NeedsReview && m_item.state == State::Processing) {
            const Instant stuckSince = m_item.waitingSince();
            m_dossier.moveTo(State::NeedsReview, stuckSince);
            m_moved = true;
        }
        if (m_moved) {
            m_dossier.raiseVersion(m_occasion);
        }
        ++m_item.duplicates;
        m_dossier.record({.kind = EventKind::Refused,
                          .sighting = m_item.duplicates,
                          .source = m_claim.work.source,
                          .run = m_claim.work.run,
                          .refusal = outcome,
                          .fields = m_match.fields},
                         m_occasion);
        return outcome;
    }

    Dossier& m_dossier;
    Item& m_item;
    const Claim& m_claim;
    const Occasion& m_occasion;
    const Policy& m_policy;
    Duration m_lease;
    PayloadMatch m_match;
    bool m_moved = false;
};

} // namespace

ClaimOutcome applyClaim(Dossier& dossier, const Claim& claim, const Occasion& occasion) {
    const Duration limit = occasion.flow.policy.attemptTimeLimit;
    if (claim.lease && (*claim.lease <= 0s || *claim.lease > limit)) {
        throw badRequest(
            Text::tr("The lease must be above zero, and no longer than the flow's attempt_time_limit of %1.")
                .arg(formatDuration(limit)));
    }
    lapseHandoff(dossier, occasion);
    return ClaimJudge(dossier, claim, occasion).judge();
}

ReceiptOutcome applyReceipt(Dossier& dossier, const Work& work, const Occasion& occasion) {
    const bool known = dossier.item.exists();
    const PayloadMatch match = matchPayload(dossier, work.payload, occasion.flow.policy);
    if (match.likeness == Likeness::New) {
        queueChange(dossier, work, occasion.now);
        dossier.raiseVersion(occasion);
        dossier.record({.kind = EventKind::Changed, .source = work.source, .run = work.run, .fields = match.fields},
                       occasion);
    }
    if (match.likeness == Likeness::New || match.likeness == Likeness::AlreadyQueued) {
        return ReceiptOutcome::Changed;
    }
    // Once an attempt has been made, a payload announced afterwards may not be what that attempt used.
    const Work announced = dossier.item.state == State::Received ? work : Work{.batch = work.batch};
    const bool joinsBatch = dossier.item.batch.isEmpty() && !work.batch.isEmpty();
    const bool learned = takeIn(dossier, announced);
    if (learned) {
        dossier.raiseVersion(occasion);
    }
    if (learned || joinsBatch) {
        dossier.record({.kind = EventKind::Received, .source = work.source, .run = work.run}, occasion);
    }
    return known ? ReceiptOutcome::Known : ReceiptOutcome::Received;
}

bool applyMarkSeen(Dossier& dossier, const Work& work, const Occasion& occasion) {
    const Item& item = dossier.item;
    // Work that has been announced, tried or queued is somebody's to finish, and must not vanish this way.
    if (item.exists()) {
        return false;
    }
    takeIn(dossier, work);
    recordWorkByHand(dossier, occasion.now);
    settle(dossier, Settlement::MarkedSeen, {}, occasion);
    dossier.raiseVersion(occasion);
    dossier.record({.kind = EventKind::MarkedSeen, .source = work.source, .run = work.run}, occasion);
    return true;
}

HeartbeatOutcome applyHeartbeat(Dossier& dossier, const Ticket& ticket, const Occasion& occasion) {
    Item& item = dossier.item;
    const Attempt& attempt = dossier.attemptOf(ticket);
    const Instant limit = attempt.startedAt + occasion.flow.policy.attemptTimeLimit;
    const bool stuck = item.isStuck(occasion.now);
    const bool running = stuck || (isOpen(item.state) && item.isLive(occasion.now));
    if (!running || !item.leaseUntil || &attempt != dossier.latestAttempt() || attempt.judged
        || occasion.now >= limit) {
        return HeartbeatOutcome::Over;
    }
    item.leaseUntil = std::max(*item.leaseUntil, std::min(occasion.now + attempt.lease, limit));
    // The run is alive, so an "absent" from before now says nothing about how it ends.
    item.absentSince.reset();
    if (stuck) {
        dossier.raiseVersion(occasion);
        dossier.record({.kind = EventKind::Revived, .attempt = dossier.numberOf(attempt)}, occasion);
    }
    return HeartbeatOutcome::Renewed;
}

} // namespace oncebook
