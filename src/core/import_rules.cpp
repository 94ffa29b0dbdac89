#include "core/import_rules.h"

#include "core/change_rules.h"
#include "core/effect_rules.h"

namespace oncebook {

namespace {

void takeNewRow(Dossier& dossier, const ImportedItem& row, Instant now) {
    Item& item = dossier.item;
    item.source = row.work.source;
    item.run = row.work.run;
    item.batch = row.work.batch;
    item.error = row.error;
    item.externalId = row.externalId;
    item.duplicates = row.duplicates;
    item.createdAt = std::min(row.createdAt.value_or(now), now);
    adoptPayload(dossier, row.work);
    // Nobody holds these tickets. They only keep the count.
    for (; item.attempts < row.attempts; ++item.attempts) {
        dossier.attempts.push_back(
            {.secret = randomId(), .startedAt = item.createdAt, .evidence = Evidence::None, .judged = true});
    }
    if (!row.data.isEmpty()) {
        dossier.payloads.push_back({.role = PayloadRole::Result, .body = row.data});
    }
}

bool takeDoneRow(Dossier& dossier, const ImportedItem& row, const Occasion& occasion) {
    const Item& item = dossier.item;
    if (item.state == State::Done) {
        if (!row.externalId.isEmpty() && !item.externalId.isEmpty() && row.externalId != item.externalId
            && item.revision == 1) {
            dossier.newIncidents.push_back(
                {.kind = IncidentKind::Suspected, .sign = IncidentSign::SecondAttempt, .revision = item.revision});
        }
        return false;
    }
    // A row cannot say which revision it is about, and an earlier one may be all that it knows of.
    if (item.revision > 1) {
        return false;
    }
    const bool byHand = row.state == ImportedAs::Handled;
    if (!byHand && item.isUncertain(occasion.now)) {
        confirmEffect(dossier, occasion.now);
    } else {
        recordWorkByHand(dossier, std::min(row.createdAt.value_or(occasion.now), occasion.now));
    }
    settle(dossier, byHand ? Settlement::ByHand : Settlement::Imported, row.externalId, occasion);
    noticeDoubleEffect(dossier, item.revision, byHand ? IncidentSign::HandledAsWell : IncidentSign::SecondAttempt);
    return true;
}

bool advance(Dossier& dossier, const ImportedItem& row, const Occasion& occasion) {
    Item& item = dossier.item;
    if (row.state == ImportedAs::Done || row.state == ImportedAs::Handled) {
        return takeDoneRow(dossier, row, occasion);
    }
    const bool couldBeGranted = (item.state == State::Received || item.state == State::Failed) && !item.touched;
    if (!couldBeGranted || (row.state != ImportedAs::NeedsReview && row.state != ImportedAs::Dismissed)) {
        return false;
    }
    if (row.state == ImportedAs::NeedsReview) {
        dossier.attempts.push_back({.revision = item.revision,
                                    .startedAt = std::min(row.createdAt.value_or(occasion.now), occasion.now),
                                    .judged = true});
        item.doubted = true;
        item.lookUpsLeft = occasion.flow.policy.lookUp.mostPerAttempt;
    }
    dossier.moveTo(row.state == ImportedAs::Dismissed ? State::Dismissed : State::NeedsReview, occasion.now);
    return true;
}

} // namespace

ImportOutcome applyImport(Dossier& dossier, const ImportedItem& row, const Proof& proof, const Occasion& occasion) {
    const bool isNew = !dossier.item.exists();
    if (isNew) {
        takeNewRow(dossier, row, occasion.now);
    }
    if (!advance(dossier, row, occasion) && !isNew) {
        return ImportOutcome::Unchanged;
    }
    dossier.raiseVersion(occasion);
    if (isNew && row.updatedAt) {
        dossier.item.updatedAt = std::min(*row.updatedAt, occasion.now);
    }
    dossier.record({.kind = EventKind::Imported, .proof = Proof{proof.file, proof.sha256, row.row}}, occasion);
    return isNew ? ImportOutcome::Added : ImportOutcome::Advanced;
}

} // namespace oncebook
