#include "core/send_rules.h"

#include "core/claim_rules.h"
#include "core/limits.h"

namespace oncebook {

namespace {

constexpr int statusAccepted = 202;

bool hasCode(const TargetReply& reply) {
    return reply.answer == Answer::Status || reply.answer == Answer::ExitCode;
}

ReportResult resultOf(const TargetReply& reply, const QList<int>& notDoneOn) {
    if (reply.answer == Answer::Status && reply.code / 100 == 2) {
        return reply.code == statusAccepted ? ReportResult::Accepted : ReportResult::Done;
    }
    if (reply.answer == Answer::ExitCode && reply.code == 0) {
        return ReportResult::Done;
    }
    const bool nothingHappened =
        reply.answer == Answer::NeverReached || (hasCode(reply) && notDoneOn.contains(reply.code));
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

} // namespace

std::optional<TargetMode> startSend(Dossier& dossier, const QString& secret, const Occasion& occasion) {
    Item& item = dossier.item;
    const Target& target = occasion.flow.policy.target;
    if (!item.sendAt || *item.sendAt > occasion.now || occasion.flow.paused) {
        return std::nullopt;
    }
    const Occasion asked{.flow = occasion.flow, .actor = std::exchange(item.sendBy, {}), .now = occasion.now};
    item.sendAt.reset();
    if (!target.exists() || item.state != State::Received) {
        return std::nullopt;
    }
    if (target.mode == TargetMode::Handoff) {
        item.handoffUntil = occasion.now + occasion.flow.policy.lease;
        dossier.raiseVersion(asked);
        dossier.record({.kind = EventKind::HandedOff}, asked);
        return TargetMode::Handoff;
    }
    return applyClaim(dossier, {.secret = secret}, asked) == ClaimOutcome::Granted ? target.mode : std::nullopt;
}

Report reportFor(const TargetReply& reply, const QList<int>& notDoneOn) {
    Report report{.result = resultOf(reply, notDoneOn), .answer = reply.answer};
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

void applyPokeReply(Dossier& dossier, const TargetReply& reply, const Occasion& occasion) {
    Item& item = dossier.item;
    const Report report = reportFor(reply, occasion.flow.policy.target.notDoneOn);
    if (item.handoffUntil && !report.error.isEmpty()) {
        item.error = report.error;
        // The automation never heard of it, so there is nothing to wait for, and nothing to review.
        if (report.result == ReportResult::NotDone) {
            dossier.moveTo(State::Failed, occasion.now);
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
