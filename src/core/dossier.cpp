#include "core/dossier.h"

namespace oncebook {

Dossier Dossier::ofUnseen(FlowId flow, Key key, Instant now) {
    return {.item = {.flowId = flow, .key = std::move(key), .createdAt = now, .updatedAt = now, .stateSince = now}};
}

Payload* Dossier::payload(PayloadRole role) {
    const auto found = std::ranges::find(payloads, role, &Payload::role);
    return found == payloads.end() ? nullptr : &*found;
}

JsonText Dossier::body(PayloadRole role) const {
    const auto found = std::ranges::find(payloads, role, &Payload::role);
    return found == payloads.end() ? JsonText() : found->body;
}

void Dossier::changeRole(PayloadRole from, PayloadRole to) {
    for (Payload& each : payloads) {
        if (each.role == from) {
            each.role = to;
        }
    }
}

Attempt* Dossier::latestAttempt() {
    const auto found = std::ranges::find_if(attempts.rbegin(), attempts.rend(),
                                            [](const Attempt& attempt) { return !attempt.isByHand(); });
    return found == attempts.rend() || found->revision != item.revision ? nullptr : &*found;
}

Ticket Dossier::latestTicket() {
    const Attempt* attempt = latestAttempt();
    return {.item = item.id, .attemptIndex = static_cast<size_t>(attempt - attempts.data()), .secret = attempt->secret};
}

Attempt& Dossier::attemptOf(const Ticket& ticket) {
    if (ticket.secret.isEmpty() || ticket.attemptIndex >= attempts.size()
        || !sameSecret(attempts[ticket.attemptIndex].secret, ticket.secret)) {
        throw unknownTicket();
    }
    return attempts[ticket.attemptIndex];
}

qsizetype Dossier::attemptsOfRevision() const {
    return std::ranges::count_if(
        attempts, [this](const Attempt& each) { return each.revision == item.revision && !each.isByHand(); });
}

int Dossier::numberOf(const Attempt& attempt) const {
    return static_cast<int>(
        std::count_if(attempts.data(), &attempt + 1, [](const Attempt& each) { return !each.isByHand(); }));
}

void Dossier::moveTo(State state, Instant now) {
    item.sendAt.reset();
    item.sendBy.clear();
    item.handoffUntil.reset();
    if (item.isHeld()) {
        item.stateUnderHold = state;
        state = isOpen(state) ? State::NeedsReview : state;
    }
    if (item.state != state) {
        item.state = state;
        item.stateSince = now;
    }
}

void Dossier::startRevision(Payload* replacement, Instant now) {
    if (Payload* current = payload(PayloadRole::Current)) {
        const Payload asItWas = *current;
        current->role = item.state == State::Done ? PayloadRole::EarlierDone : PayloadRole::Superseded;
        current->revision = item.revision;
        // A repeat gets a copy, so that the payload is still known to be done if a correction replaces that.
        if (replacement == nullptr) {
            payloads.push_back(asItWas);
        }
    }
    if (replacement != nullptr) {
        replacement->role = PayloadRole::Current;
        // The old amount belongs to the old payload, but is still the best figure if the correction gave none.
        if (!replacement->money.amount.isEmpty()) {
            item.money = replacement->money;
        }
    }
    ++item.revision;
    item.failedPokes = 0;
    item.leaseUntil.reset();
    item.error.clear();
    item.retryable = true;
    forgetResult();
    moveTo(State::Received, now);
    item.stateSince = now;
}

void Dossier::forgetResult() {
    changeRole(PayloadRole::Reply, PayloadRole::Superseded);
    item.lookUpsLeft = 0;
    item.lookUpAsked = false;
    item.lookUpAnswer.reset();
    changeRole(PayloadRole::Result, PayloadRole::Superseded);
    item.externalId.clear();
    item.settledAs.reset();
    item.settledBy.clear();
}

void Dossier::raiseVersion(const Occasion& occasion) {
    ++item.version;
    item.updatedAt = occasion.now;
    item.updatedBy = occasion.actor;
}

void Dossier::record(Event event, const Occasion& occasion) {
    event.at = occasion.now;
    event.actor = occasion.actor;
    event.state = item.state;
    newEvents.push_back(std::move(event));
}

} // namespace oncebook
