#include "core/effect_rules.h"

namespace oncebook {

namespace {

void tallyEvidence(EffectCount& count, Evidence evidence) {
    count.certain += evidence == Evidence::Certain ? 1 : 0;
    count.possible += evidence == Evidence::Possible ? 1 : 0;
}

void tallyOtherRuns(EffectCount& count, const Attempt& attempt) {
    std::map<QString, Evidence> byRun;
    for (const HeardReport& report : attempt.reports) {
        byRun[report.run] = std::max(byRun[report.run], report.ofSecondEffect);
    }
    for (const auto& [run, evidence] : byRun) {
        tallyEvidence(count, evidence);
    }
}

QString confirmedId(const Attempt& attempt) {
    const auto done = std::ranges::find(attempt.reports, ReportResult::Done, &HeardReport::result);
    return done == attempt.reports.end() ? QString() : done->externalId;
}

} // namespace

EffectCount countEffects(const Dossier& dossier, int revision) {
    EffectCount count;
    Evidence effect = Evidence::None;
    QString effectId;
    for (const Attempt& attempt : dossier.attempts) {
        if (attempt.revision != revision) {
            continue;
        }
        tallyOtherRuns(count, attempt);
        // A safe repeat is the same effect again, unless the other side made a second record of it after all.
        const QString id = confirmedId(attempt);
        if (!attempt.safeRepeat || (!id.isEmpty() && !effectId.isEmpty() && id != effectId)) {
            tallyEvidence(count, std::exchange(effect, Evidence::None));
            effectId.clear();
        }
        effect = std::max(effect, attempt.evidence);
        effectId = id.isEmpty() ? effectId : id;
    }
    tallyEvidence(count, effect);
    return count;
}

void noticeDoubleEffect(Dossier& dossier, int revision, IncidentSign sign) {
    const EffectCount count = countEffects(dossier, revision);
    if (count.total() > 1) {
        dossier.newIncidents.push_back({.kind = count.certain > 1 ? IncidentKind::Escaped : IncidentKind::Suspected,
                                        .sign = sign,
                                        .revision = revision,
                                        .effects = count.total()});
    }
}

void reweighEffects(Dossier& dossier, Evidence from, Evidence to) {
    for (Attempt& attempt : dossier.attempts) {
        if (attempt.revision != dossier.item.revision) {
            continue;
        }
        if (attempt.evidence == from) {
            attempt.evidence = attempt.isByHand() ? Evidence::None : to;
        }
        for (HeardReport& report : attempt.reports) {
            if (report.ofSecondEffect == from) {
                report.ofSecondEffect = to;
            }
        }
    }
}

void recordWorkByHand(Dossier& dossier, Instant now) {
    dossier.attempts.push_back(
        {.revision = dossier.item.revision, .startedAt = now, .evidence = Evidence::Certain, .judged = true});
}

void confirmEffect(Dossier& dossier, Instant now) {
    const auto unresolved =
        std::ranges::find_if(dossier.attempts.rbegin(), dossier.attempts.rend(), [&dossier](const Attempt& each) {
            return each.revision == dossier.item.revision && each.evidence == Evidence::Possible;
        });
    Attempt* attempt = unresolved == dossier.attempts.rend() ? dossier.latestAttempt() : &*unresolved;
    if (attempt == nullptr) {
        recordWorkByHand(dossier, now);
    } else {
        attempt->evidence = Evidence::Certain;
    }
}

void settle(Dossier& dossier, Settlement settlement, const QString& externalId, const Occasion& occasion) {
    Item& item = dossier.item;
    if (item.state == State::Done) {
        item.externalId = item.externalId.isEmpty() ? externalId : item.externalId;
        return;
    }
    // An id from an earlier "accepted" stands unless a better one comes now.
    item.externalId = externalId.isEmpty() ? item.externalId : externalId;
    item.settledAs = settlement;
    item.settledBy = occasion.actor;
    item.error.clear();
    item.doubted = false;
    dossier.moveTo(State::Done, occasion.now);
}

} // namespace oncebook
