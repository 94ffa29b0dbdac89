#include "core/change_rules.h"

namespace oncebook {

namespace {
constexpr size_t fieldsNamed = 10;
/// A timestamp in the payload makes every retry a new change, so only this many displaced ones are kept.
constexpr qsizetype supersededKept = 20;
} // namespace

PayloadMatch matchPayload(const Dossier& dossier, const JsonText& payload, const Policy& policy) {
    PayloadMatch match;
    for (const FieldDifference& field :
         differences(dossier.body(PayloadRole::Current), payload, policy.comparison, fieldsNamed)) {
        match.fields << shortened(field.path, 100);
    }
    if (match.fields.isEmpty()) {
        return match;
    }
    const auto seenAs = [&](PayloadRole role) {
        return std::ranges::any_of(dossier.payloads, [&](const Payload& known) {
            return known.role == role && !differs(known.body, payload, policy.comparison);
        });
    };
    // An event with the same id is the same event, although senders count their deliveries in its body.
    if (seenAs(PayloadRole::EarlierDone)) {
        match.likeness = Likeness::AlreadyDone;
    } else if (seenAs(PayloadRole::Ignored)) {
        match.likeness = Likeness::Ignored;
    } else if (seenAs(PayloadRole::Pending)) {
        match.likeness = Likeness::AlreadyQueued;
    } else if (policy.onChange != OnChange::Duplicate && !policy.keysAreEventIds()) {
        match.likeness = Likeness::New;
    }
    return match;
}

void queueChange(Dossier& dossier, const Work& work, Instant now) {
    const Payload change = work.as(PayloadRole::Pending);
    Payload* waiting = dossier.payload(PayloadRole::Pending);
    if (waiting != nullptr
        && std::ranges::count(dossier.payloads, PayloadRole::Superseded, &Payload::role) >= supersededKept) {
        *waiting = change;
    } else {
        dossier.changeRole(PayloadRole::Pending, PayloadRole::Superseded);
        dossier.payloads.push_back(change);
    }
    dossier.item.changedAt = dossier.item.changedAt.value_or(now);
    // Otherwise ignoring the change, perhaps days later, would set off a send that nobody expects.
    dossier.item.sendAt.reset();
    dossier.item.sendBy.clear();
}

bool adoptPayload(Dossier& dossier, const Work& work) {
    const bool takesMoney = dossier.item.money.amount.isEmpty() && !work.money.amount.isEmpty();
    const bool takesPayload = !work.payload.isEmpty() && dossier.payload(PayloadRole::Current) == nullptr;
    if (takesMoney) {
        dossier.item.money = work.money;
    }
    if (takesPayload) {
        dossier.item.erased = false;
        dossier.payloads.push_back(work.as(PayloadRole::Current));
    }
    return takesMoney || takesPayload;
}

} // namespace oncebook
