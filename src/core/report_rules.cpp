#include "core/report_rules.h"

#include "core/effect_rules.h"
#include "core/limits.h"
#include "core/retry_rules.h"

namespace oncebook {

namespace {

class ReportJudge {
public:
    ReportJudge(Dossier& dossier, Attempt& attempt, const Report& report, const Occasion& occasion)
        : m_dossier(dossier), m_item(dossier.item), m_attempt(attempt), m_report(report), m_occasion(occasion),
          m_heard{.result = report.result, .run = reportingRun(attempt, report), .externalId = report.externalId},
          m_error(report.error.trimmed().right(limits::errorLength)) {}

    ReportOutcome judge() {
        if (std::ranges::any_of(m_attempt.reports, [this](const HeardReport& earlier) {
                return earlier.result == m_heard.result && earlier.run == m_heard.run
                       && earlier.externalId == m_heard.externalId;
            })) {
            return ReportOutcome::Repeated;
        }
        ReportOutcome outcome = ReportOutcome::Applied;
        if (m_report.result == ReportResult::NotDone) {
            outcome = takeNotDone();
            m_attempt.reports.push_back(m_heard);
        } else {
            takeEffect();
        }
        const bool ended = m_report.result == ReportResult::NotDone || m_report.result == ReportResult::Unknown;
        if (ended && outcome == ReportOutcome::Applied && isLatest() && m_report.retryAfter) {
            scheduleRetry(m_dossier, *m_report.retryAfter, m_occasion);
        }
        m_dossier.raiseVersion(m_occasion);
        m_dossier.record({.kind = EventKind::Reported,
                          .attempt = m_dossier.numberOf(m_attempt),
                          .run = m_heard.run,
                          .result = m_report.result,
                          .reportOutcome = outcome,
                          .answer = m_report.answer,
                          .code = m_report.code,
                          .externalId = m_report.externalId,
                          .error = m_error,
                          .link = m_report.link},
                         m_occasion);
        return outcome;
    }

private:
    static QString reportingRun(const Attempt& attempt, const Report& report) {
        if (!report.run.isEmpty()) {
            return report.run;
        }
        return attempt.run.isEmpty() ? attempt.effectRun : attempt.run;
    }

    [[nodiscard]] bool isLatest() const { return &m_attempt == m_dossier.latestAttempt(); }
    [[nodiscard]] bool isOfCurrentRevision() const { return m_attempt.revision == m_item.revision; }

    [[nodiscard]] bool wasAccepted() const {
        return std::ranges::any_of(m_attempt.reports, [](const HeardReport& earlier) {
            return earlier.result == ReportResult::Accepted && earlier.ofSecondEffect == Evidence::None;
        });
    }

    ReportOutcome takeNotDone() {
        const bool fromClaimingRun =
            (m_report.run.isEmpty() || m_report.run == m_attempt.run) && m_heard.run == m_attempt.effectRun;
        if (!isLatest() || !fromClaimingRun || m_attempt.judged || m_attempt.evidence != Evidence::Possible) {
            return ReportOutcome::Ignored;
        }
        m_attempt.evidence = Evidence::None;
        m_item.leaseUntil.reset();
        if (isOpen(m_item.state)) {
            m_item.error = m_error;
            m_item.retryable = m_report.retryable;
            const bool nothingHappened = countEffects(m_dossier, m_item.revision).total() == 0 && !m_item.doubted;
            m_dossier.moveTo(nothingHappened ? State::Failed : State::NeedsReview, m_occasion.now);
        }
        return ReportOutcome::Applied;
    }

    void takeEffect() {
        const EffectCount before = countEffects(m_dossier, m_attempt.revision);
        const bool underWay = isLatest() && m_item.leaseUntil.has_value();
        const bool own = recordEvidence();
        // The effect may have been set off just now, after any earlier "absent".
        m_item.absentSince.reset();
        const bool stillWorking = m_report.result == ReportResult::Accepted && own && underWay;
        if (stillWorking) {
            m_item.accepted = true;
            m_item.leaseUntil = std::max(m_item.leaseUntil.value_or(m_occasion.now),
                                         m_occasion.now + m_occasion.flow.policy.acceptedLease);
        } else if (underWay && (own || !m_item.isLive(m_occasion.now))) {
            m_item.leaseUntil.reset();
        }

        if (m_report.result == ReportResult::Done && isOfCurrentRevision()) {
            takeDone();
        } else if (m_report.result == ReportResult::Done) {
            takeDoneOfEarlierRevision(before);
        } else if (stillWorking) {
            takeAccepted();
        } else {
            askForReview();
        }

        const EffectCount after = countEffects(m_dossier, m_attempt.revision);
        if (after.total() > before.total() || after.certain > before.certain || m_report.result == ReportResult::Done) {
            noticeDoubleEffect(m_dossier, m_attempt.revision,
                               own ? IncidentSign::SecondAttempt : IncidentSign::SecondRun);
        }
    }

    /// Returns whether the report speaks of the attempt's own effect, rather than of a repeat by another run.
    bool recordEvidence() {
        const bool runUnstated = m_attempt.effectRun.isEmpty() && m_attempt.reports.empty();
        if (m_attempt.evidence == Evidence::None || runUnstated) {
            m_attempt.effectRun = m_heard.run;
        }
        const bool own = m_heard.run == m_attempt.effectRun || wasAccepted();
        Evidence& evidence = own ? m_attempt.evidence : m_heard.ofSecondEffect;
        evidence = std::max(evidence, m_report.result == ReportResult::Done ? Evidence::Certain : Evidence::Possible);
        m_attempt.reports.push_back(m_heard);
        return own;
    }

    void takeDone() {
        if (m_item.state != State::Done && !m_report.data.isEmpty()) {
            m_dossier.payloads.push_back({.role = PayloadRole::Result, .body = m_report.data});
        }
        settle(m_dossier, m_report.answer == Answer::Found ? Settlement::LookedUp : Settlement::Reported,
               m_report.externalId, m_occasion);
    }

    void takeDoneOfEarlierRevision(const EffectCount& before) {
        for (Payload& payload : m_dossier.payloads) {
            if (payload.revision == m_attempt.revision) {
                payload.role = PayloadRole::EarlierDone;
            }
        }
        if (before.certain == 0) {
            askForReview();
            m_dossier.newIncidents.push_back({.kind = IncidentKind::Suspected,
                                              .sign = IncidentSign::EarlierRevision,
                                              .revision = m_attempt.revision});
        }
    }

    void takeAccepted() {
        if (!isOpen(m_item.state)) {
            return;
        }
        m_item.externalId = m_report.externalId.isEmpty() ? m_item.externalId : m_report.externalId;
        // If only its silence had put the item under review, that is answered now.
        if (!m_attempt.judged && !m_item.doubted && countEffects(m_dossier, m_item.revision).total() == 1) {
            m_dossier.moveTo(State::Processing, m_occasion.now);
        }
    }

    void askForReview() {
        if (!isOpen(m_item.state)) {
            return;
        }
        m_item.error = m_error.isEmpty() ? m_item.error : m_error;
        m_item.doubted = m_item.doubted || !isOfCurrentRevision();
        m_dossier.moveTo(State::NeedsReview, m_occasion.now);
    }

    Dossier& m_dossier;
    Item& m_item;
    Attempt& m_attempt;
    const Report& m_report;
    const Occasion& m_occasion;
    HeardReport m_heard;
    QString m_error;
};

} // namespace

ReportOutcome applyReport(Dossier& dossier, const Ticket& ticket, const Report& report, const Occasion& occasion) {
    return ReportJudge(dossier, dossier.attemptOf(ticket), report, occasion).judge();
}

} // namespace oncebook
