#include "core/send_rules.h"

#include "core/claim_rules.h"
#include "core/limits.h"
#include "core/retry_rules.h"

namespace oncebook {

namespace {

constexpr int statusAccepted = 202;

bool hasCode(const TargetReply& reply) {
    return reply.answer == Answer::Status || reply.answer == Answer::ExitCode;
}

ReportResult resultOf(const TargetReply& reply, const QList<int>& notDoneOn) {
    if (reply.answer == Answer::Found || reply.answer == Answer::Pending) {
        return reply.answer == Answer::Found ? ReportResult::Done : ReportResult::Accepted;
    }
    if (reply.answer == Answer::Status && reply.code / 100 == 2) {
        return reply.code == statusAccepted ? ReportResult::Accepted : ReportResult::Done;
    }
    if (reply.answer == Answer::ExitCode && reply.code == 0) {
        return ReportResult::Done;
    }
    const bool nothingHappened = reply.answer == Answer::NeverReached || reply.answer == Answer::Unchecked
                                 || (hasCode(reply) && notDoneOn.contains(reply.code));
    return nothingHappened ? ReportResult::NotDone : ReportResult::Unknown;
}

QString errorOf(const TargetReply& reply) {
    const QString said = reply.answer == Answer::Status ? QString::fromUtf8(reply.body.left(1000)) : reply.error;
    QString code;
    if (hasCode(reply)) {
        code = QString(reply.answer == Answer::Status ? "HTTP %1" : "exit %1").arg(reply.code);
    }
    const QString text = said.trimmed().right(limits::errorLength - 20);
    return code.isEmpty() || text.isEmpty() ? code + text : code + ": " + text;
}

/// A reply need not be JSON. One that is becomes the item's data, and its `external_id` or `id` the reference.
void keepResult(Report& report, const QByteArray& body) {
    try {
        const JsonDocument document(body);
        report.data = JsonText::of(document.root());
        for (const char* name : {"id", "external_id"}) {
            const Json* id = document.root().member(name);
            if (id != nullptr && (id->type == Json::Type::String || id->isInteger())) {
                report.externalId = checkedLabel(id->text, name);
            }
        }
    } catch (const Failure&) {
        return;
    }
}

/// A client's error will be the same next time, unless it is one of those that say "not now".
bool isWorthRetrying(const TargetReply& reply) {
    return reply.answer != Answer::Status || reply.code / 100 != 4
           || QList{408, 409, 423, 425, 429}.contains(reply.code);
}

Report reportForTarget(const TargetReply& reply, const Occasion& occasion) {
    const Target& target = occasion.flow.policy.target;
    Report report = reportFor(reply, target.notDoneOn + target.permanentOn);
    report.retryable = !hasCode(reply) || !target.permanentOn.contains(reply.code);
    report.retryAfter =
        parseRetryAfter(Message{.headers = reply.headers}.header("retry-after"), occasion.now).value_or(0ms);
    if (!report.retryable || !isWorthRetrying(reply)) {
        report.retryAfter.reset();
    }
    return report;
}

Envelope envelopeOf(const TargetReply& reply, const Report& report) {
    Envelope envelope{.status = reply.code, .bytes = reply.body};
    if (reply.answer == Answer::ExitCode) {
        envelope.status = report.result == ReportResult::Done ? 200 : 502;
        envelope.headers = {{"content-type", report.data.isEmpty() ? "text/plain; charset=utf-8" : "application/json"}};
    }
    std::ranges::copy_if(reply.headers, std::back_inserter(envelope.headers), [](const Header& header) {
        return QStringList{"content-type", "location", "retry-after", "etag"}.contains(header.name);
    });
    return envelope;
}

/// The automation's answer to a poke never settles the item.
void applyPokeReply(Dossier& dossier, const Report& report, const Occasion& occasion) {
    Item& item = dossier.item;
    if (item.handoffUntil && !report.error.isEmpty()) {
        item.error = report.error;
        // The automation never heard of it, so there is nothing to wait for, and nothing to review.
        if (report.result == ReportResult::NotDone) {
            dossier.moveTo(State::Failed, occasion.now);
            item.retryable = report.retryable;
            ++item.failedPokes;
            if (report.retryAfter) {
                scheduleRetry(dossier, *report.retryAfter, occasion);
            }
        }
        dossier.raiseVersion(occasion);
    }
    dossier.record({.kind = EventKind::PokeAnswered,
                    .result = report.result,
                    .answer = report.answer,
                    .code = report.code,
                    .error = report.error},
                   occasion);
}

} // namespace

std::optional<TargetMode> startSend(Dossier& dossier, const QString& secret, const Occasion& occasion) {
    Item& item = dossier.item;
    const Target& target = occasion.flow.policy.target;
    if (!item.sendAt || *item.sendAt > occasion.now || occasion.flow.paused) {
        return std::nullopt;
    }
    const Occasion asked{.flow = occasion.flow, .actor = std::exchange(item.sendBy, {}), .now = occasion.now};
    item.sendAt.reset();
    if (!target.exists()) {
        return std::nullopt;
    }
    if (target.mode == TargetMode::Handoff) {
        if (item.state != State::Received && item.state != State::Failed) {
            return std::nullopt;
        }
        dossier.moveTo(State::Received, occasion.now);
        markSending(dossier, occasion);
        item.handoffUntil = occasion.now + occasion.flow.policy.lease;
        dossier.raiseVersion(asked);
        dossier.record({.kind = EventKind::HandedOff}, asked);
        return TargetMode::Handoff;
    }
    if (applyClaim(dossier, {.secret = secret}, asked) != ClaimOutcome::Granted) {
        return std::nullopt;
    }
    markSending(dossier, occasion);
    return TargetMode::Direct;
}

void markSending(Dossier& dossier, const Occasion& occasion) {
    const Policy& policy = occasion.flow.policy;
    dossier.item.sendingUntil =
        occasion.now + policy.target.timeout + (policy.lookUp.first ? policy.lookUp.timeout : 0ms);
}

Report finishSend(Dossier& dossier, const std::optional<Ticket>& ticket, const TargetReply& reply,
                  const Occasion& occasion) {
    const Report report = reportForTarget(reply, occasion);
    const bool isLatest = !ticket || &dossier.attemptOf(*ticket) == dossier.latestAttempt();
    if (isLatest) {
        dossier.item.sendingUntil.reset();
    }
    if (!ticket) {
        applyPokeReply(dossier, report, occasion);
        return report;
    }
    if (isLatest && hasCode(reply) && reply.body.size() <= limits::replyBytes) {
        dossier.payloads.push_back({.role = PayloadRole::Reply, .envelope = envelopeOf(reply, report)});
    }
    applyReport(dossier, *ticket, report, occasion);
    return report;
}

Report reportFor(const TargetReply& reply, const QList<int>& notDoneOn) {
    Report report{.result = resultOf(reply, notDoneOn), .externalId = reply.externalId, .answer = reply.answer};
    if (hasCode(reply)) {
        report.code = reply.code;
    }
    if (report.result == ReportResult::Done || report.result == ReportResult::Accepted) {
        keepResult(report, reply.body);
    } else {
        report.error = errorOf(reply);
    }
    return report;
}

void lapseHandoff(Dossier& dossier, const Occasion& occasion) {
    const std::optional<Instant> until = dossier.item.handoffUntil;
    if (until && occasion.now >= *until) {
        const Occasion lapse{.flow = occasion.flow, .actor = dossier.item.updatedBy, .now = *until};
        dossier.moveTo(State::NeedsReview, lapse.now);
        dossier.raiseVersion(lapse);
        dossier.record({.kind = EventKind::HandoffLapsed}, lapse);
    }
}

} // namespace oncebook
