#include "core/look_up_rules.h"

#include "core/effect_rules.h"
#include "core/limits.h"
#include "core/payload_fields.h"
#include "core/retry_rules.h"

namespace oncebook {

namespace {

bool holds(const ReplyCondition& condition, const TargetReply& reply, const std::optional<JsonDocument>& body) {
    if (condition.code || !body) {
        return condition.code == reply.code;
    }
    const auto shows = [&condition](const Json* node) {
        return (node->isContainer() ? node->display().simplified().remove(u' ') : node->text) == condition.value;
    };
    return std::ranges::any_of(fieldNodes(body->root(), condition.path), shows);
}

QString idIn(const TargetReply& reply, const std::optional<JsonDocument>& body, const LookUp& lookUp) {
    QString id;
    if (body && body->root().isContainer()) {
        const std::vector<const Json*> found = fieldNodes(body->root(), lookUp.idPath);
        if (!found.empty() && (found.front()->type == Json::Type::String || found.front()->isInteger())) {
            id = found.front()->text;
        }
    } else if (reply.answer == Answer::ExitCode
               && (!body || body->root().type == Json::Type::String || body->root().isInteger())) {
        // A command may print the id and nothing else. A sentence is more likely "no such order".
        id = body ? body->root().text : QString::fromUtf8(reply.body).trimmed();
        id = id.contains(u' ') ? QString() : id;
    }
    return id.size() <= limits::labelLength && oneLine(id) == id ? id.trimmed() : QString();
}

/// Where an earlier revision took effect, the other system has this key whatever became of this one.
bool hasEarlierEffect(const Dossier& dossier) {
    return std::ranges::any_of(dossier.attempts, [&dossier](const Attempt& each) {
        return each.revision < dossier.item.revision && each.evidence != Evidence::None;
    });
}

void takeFound(Dossier& dossier, const LookUpReply& reply, const Occasion& occasion) {
    confirmEffect(dossier, occasion.now);
    if (dossier.item.accepted || !dossier.item.isLive(occasion.now)) {
        dossier.item.leaseUntil.reset();
    }
    settle(dossier, Settlement::LookedUp, reply.externalId, occasion);
    noticeDoubleEffect(dossier, dossier.item.revision, IncidentSign::SecondAttempt);
}

/// A request can still be on its way when the first answer is given, and a search can lag behind a write.
bool isAbsenceProven(Dossier& dossier, Instant askedAt, const Occasion& occasion) {
    Item& item = dossier.item;
    const LookUp& lookUp = occasion.flow.policy.lookUp;
    const Attempt* attempt = dossier.latestAttempt();
    if (!lookUp.trustsAbsent || attempt == nullptr || attempt->judged || item.accepted || item.doubted
        || item.isHeld()) {
        return false;
    }
    if (askedAt < std::max({attempt->startedAt + attempt->lease, item.leaseUntil.value_or(Instant()),
                            item.sendingUntil.value_or(Instant())})) {
        return false;
    }
    const std::optional<Instant> firstAnswered = item.absentSince;
    item.absentSince = firstAnswered.value_or(occasion.now);
    return firstAnswered && askedAt - *firstAnswered >= lookUp.absentGap;
}

void takeAbsence(Dossier& dossier, const Occasion& occasion) {
    reweighEffects(dossier, Evidence::Possible, Evidence::None);
    dossier.item.leaseUntil.reset();
    dossier.moveTo(State::Failed, occasion.now);
    scheduleRetry(dossier, {}, occasion);
}

} // namespace

LookUpReply readLookUp(const TargetReply& reply, const LookUp& lookUp) {
    const Report plain = reportFor(reply, {});
    const bool succeeded = plain.result == ReportResult::Done || plain.result == ReportResult::Accepted;
    if (!plain.code) {
        return {.error = plain.error};
    }
    std::optional<JsonDocument> body;
    try {
        if (succeeded) {
            body.emplace(reply.body);
        }
    } catch (const Failure&) {
        body.reset();
    }
    const auto matches = [&](const ReplyConditions& conditions, int byDefault) {
        if (conditions.empty()) {
            return reply.answer == Answer::Status && reply.code == byDefault;
        }
        return std::ranges::any_of(conditions, [&](const ReplyCondition& each) { return holds(each, reply, body); });
    };
    const QString id = succeeded ? idIn(reply, body, lookUp) : QString();
    if (matches(lookUp.pendingWhen, 202)) {
        return {.answer = LookUpAnswer::Pending, .externalId = id};
    }
    if (matches(lookUp.absentWhen, 404)) {
        return {.answer = LookUpAnswer::Absent};
    }
    if (lookUp.foundWhen.empty() ? plain.result == ReportResult::Done && !id.isEmpty() : matches(lookUp.foundWhen, 0)) {
        return {.answer = LookUpAnswer::Found, .externalId = id};
    }
    return {.error = succeeded ? "unreadable reply: " + QString::fromUtf8(reply.body.left(200)) : plain.error};
}

bool isWorthLookingUp(const Item& item, Instant now) {
    return item.isUncertain(now) || (item.state == State::Processing && item.accepted);
}

std::optional<Instant> nextLookUp(const Item& item, const LookUp& lookUp) {
    if (!lookUp.exists() || (item.state != State::Processing && item.state != State::NeedsReview)) {
        return std::nullopt;
    }
    if (item.lookUpAsked) {
        return Instant();
    }
    if (item.lookUpsLeft <= 0 || item.isHeld()) {
        return std::nullopt;
    }
    const Instant earliest = item.accepted ? item.stateSince : item.waitingSince();
    return item.lookedUpAt ? std::max(earliest, *item.lookedUpAt + lookUp.every) : earliest;
}

bool startLookUp(Dossier& dossier, const Occasion& occasion) {
    Item& item = dossier.item;
    const std::optional<Instant> due = nextLookUp(item, occasion.flow.policy.lookUp);
    const bool asked = std::exchange(item.lookUpAsked, false);
    if (!due || *due > occasion.now || !isWorthLookingUp(item, occasion.now)) {
        return false;
    }
    item.lookUpsLeft -= asked ? 0 : 1;
    item.lookedUpAt = occasion.now;
    return true;
}

void applyLookUp(Dossier& dossier, const Item& asked, const LookUpReply& reply, const Occasion& occasion) {
    Item& item = dossier.item;
    if (item.attempts != asked.attempts || item.revision != asked.revision || !isWorthLookingUp(item, occasion.now)) {
        return;
    }
    const State before = item.state;
    const bool isNews = std::exchange(item.lookUpAnswer, reply.answer) != reply.answer;
    if (reply.answer == LookUpAnswer::Found || reply.answer == LookUpAnswer::Pending) {
        item.absentSince.reset();
    }
    if (reply.answer == LookUpAnswer::Found && !hasEarlierEffect(dossier)) {
        takeFound(dossier, reply, occasion);
    } else if (reply.answer == LookUpAnswer::Pending && item.state == State::Processing && item.accepted) {
        const Policy& policy = occasion.flow.policy;
        const Instant renewed =
            std::min(occasion.now + policy.acceptedLease, dossier.latestAttempt()->startedAt + policy.attemptTimeLimit);
        item.leaseUntil = std::max(item.leaseUntil.value_or(renewed), renewed);
    } else if (reply.answer == LookUpAnswer::Absent
               && isAbsenceProven(dossier, asked.lookedUpAt.value_or(occasion.now), occasion)) {
        takeAbsence(dossier, occasion);
    }
    // Somebody about to say that it did not happen must first see that the other side is working on it.
    const bool changesMinds = isNews && (reply.answer == LookUpAnswer::Pending || reply.answer == LookUpAnswer::Found);
    if (item.state != before || changesMinds) {
        dossier.raiseVersion(occasion);
    }
    if (item.state != before || isNews) {
        dossier.record(
            {.kind = EventKind::LookedUp, .externalId = reply.externalId, .error = reply.error, .lookUp = reply.answer},
            occasion);
    }
}

} // namespace oncebook
