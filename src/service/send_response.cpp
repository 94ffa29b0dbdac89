#include "service/send_response.h"

#include "core/wording.h"

namespace oncebook {

namespace {

struct SettledBody {
    ReportResult outcome = ReportResult::Done;
    ItemView item;

    static void form(auto& self, auto&& field) {
        field("outcome", self.outcome);
        field("item", self.item);
    }
};

/// What is known of the effect. Nothing, while it is being sent or if the claim was refused for another reason.
std::optional<ReportResult> resultOfSend(ClaimOutcome outcome, const ItemView& view) {
    const Item& item = view.item;
    if (outcome == ClaimOutcome::Changed || outcome == ClaimOutcome::Paused || outcome == ClaimOutcome::Limited
        || outcome == ClaimOutcome::Echo || item.state == State::Dismissed) {
        return std::nullopt;
    }
    if (outcome == ClaimOutcome::Duplicate || item.state == State::Done) {
        return ReportResult::Done;
    }
    if (view.stuck || item.state == State::NeedsReview) {
        return ReportResult::Unknown;
    }
    if (item.state == State::Failed) {
        return ReportResult::NotDone;
    }
    return item.accepted ? std::optional(ReportResult::Accepted) : std::nullopt;
}

/// A redirect is never passed on: the caller would follow it, and send the work itself.
bool fits(const Envelope& reply, ReportResult result) {
    const int kind = reply.status.value_or(0) / 100;
    return result == ReportResult::Done || result == ReportResult::Accepted ? kind == 2 : kind >= 4;
}

HttpResponse replayed(const Envelope& reply) {
    HttpResponse response{
        .status = reply.status.value_or(200), .contentType = {}, .body = reply.bytes.value_or(QByteArray())};
    for (const Header& header : reply.headers) {
        if (header.name == u"content-type") {
            response.contentType = oneLine(header.value).toLatin1();
        } else {
            response.headers.emplace_back(header.name.toLatin1(), oneLine(header.value).toLatin1());
        }
    }
    return response;
}

HttpResponse inOurOwnWords(ReportResult result, const ItemView& view) {
    const QString cause = view.item.error.isEmpty() ? QString() : " (" + view.item.error + u')';
    if (result == ReportResult::Unknown) {
        return problemResponse(
            502, "outcome_unknown",
            Text::tr("It may have happened, so it is not sent again until a person or a look-up has settled it.")
                + cause);
    }
    if (result == ReportResult::NotDone) {
        return problemResponse(502, "not_done", Text::tr("Nothing happened.") + cause);
    }
    return {.status = result == ReportResult::Accepted ? 202 : 200, .body = toJson(SettledBody{result, view})};
}

} // namespace

HttpResponse sendResponse(ClaimOutcome outcome, const SentItem& sent) {
    const Item& item = sent.view.item;
    const std::optional<ReportResult> result = resultOfSend(outcome, sent.view);
    if (!result) {
        const ClaimOutcome refusal = outcome == ClaimOutcome::Granted ? ClaimOutcome::InProgress : outcome;
        HttpResponse response = problemResponse(refusal == ClaimOutcome::Changed ? 422 : 409, nameOf(refusal),
                                                refusalText(refusal, item, item.updatedAt));
        response.headers.emplace_back("Oncebook-Outcome", nameOf(refusal).data());
        return response;
    }
    // A job's 202 is out of date once a report or a look-up has finished it.
    const bool usable =
        sent.reply && fits(*sent.reply, *result) && (sent.reply->status != 202 || result == ReportResult::Accepted);
    HttpResponse response = usable ? replayed(*sent.reply) : inOurOwnWords(*result, sent.view);
    response.headers.emplace_back("Oncebook-Outcome", nameOf(*result).data());
    if (outcome != ClaimOutcome::Granted) {
        response.headers.emplace_back("Idempotent-Replayed", "true");
    }
    return response;
}

} // namespace oncebook
