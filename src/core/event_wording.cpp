#include "core/event_wording.h"

#include "core/wording.h"

namespace oncebook {

namespace {

QString claimRefusalWords(ClaimOutcome outcome) {
    switch (outcome) {
    case ClaimOutcome::Granted:
        break;
    case ClaimOutcome::Changed:
        return Text::tr("The payload has changed");
    case ClaimOutcome::Paused:
        return outcomeText(DecisionOutcome::Paused);
    case ClaimOutcome::Failed:
        return Text::tr("It failed, and waits for a person");
    case ClaimOutcome::InProgress:
        return outcomeText(DecisionOutcome::InProgress);
    case ClaimOutcome::NeedsReview:
        return stateText(State::NeedsReview);
    case ClaimOutcome::Duplicate:
        return outcomeText(DecisionOutcome::Duplicate);
    case ClaimOutcome::Dismissed:
        return stateText(State::Dismissed);
    case ClaimOutcome::Limited:
        return Text::tr("A limit on grants was reached");
    case ClaimOutcome::Echo:
        return Text::tr("It carried the flow's own marker");
    }
    return {};
}

QString reportHeadline(const Event& event) {
    const int attempt = event.attempt.value_or(0);
    switch (event.result.value_or(ReportResult::Unknown)) {
    case ReportResult::Done:
        return Text::tr("Attempt %1 succeeded").arg(attempt);
    case ReportResult::Accepted:
        return Text::tr("Attempt %1 was accepted, and is not finished yet").arg(attempt);
    case ReportResult::NotDone:
        return event.reportOutcome == ReportOutcome::Ignored
                   ? Text::tr("A report that attempt %1 did not happen came too late or from another run, and does not "
                              "count")
                         .arg(attempt)
                   : Text::tr("Attempt %1 did not happen").arg(attempt);
    case ReportResult::Unknown:
        break;
    }
    return Text::tr("Attempt %1 ended with an unknown outcome").arg(attempt);
}

QString decisionHeadline(const Event& event) {
    const QString action = actionText(event.action.value_or(Action::Note));
    const DecisionOutcome outcome = event.decisionOutcome.value_or(DecisionOutcome::Applied);
    return outcome == DecisionOutcome::Applied
               ? Text::tr("Decision: %1").arg(action)
               : Text::tr("Decision refused: %1 (%2)").arg(action, outcomeText(outcome));
}

QString headlineOf(const Event& event) {
    switch (event.kind) {
    case EventKind::Received:
        return Text::tr("Announced as expected work");
    case EventKind::Granted:
        return Text::tr("Attempt %1 started").arg(event.attempt.value_or(0));
    case EventKind::Refused:
        return Text::tr("Claim refused: %1").arg(claimRefusalWords(event.refusal.value_or(ClaimOutcome::Duplicate)));
    case EventKind::Changed:
        return Text::tr("Announced again with another payload");
    case EventKind::Reported:
        return reportHeadline(event);
    case EventKind::Revived:
        return Text::tr("Attempt %1 is alive after all").arg(event.attempt.value_or(0));
    case EventKind::Decided:
        return decisionHeadline(event);
    case EventKind::HandedOff:
        return Text::tr("Handed to the automation");
    case EventKind::PokeAnswered:
        return event.result == ReportResult::Done || event.result == ReportResult::Accepted
                   ? Text::tr("The automation answered the call")
                   : Text::tr("The call to the automation failed");
    case EventKind::Queued:
        return Text::tr("Received, to be delivered");
    case EventKind::LookedUp:
        return Text::tr("Looked up: %1").arg(lookUpText(event.lookUp.value_or(LookUpAnswer::NoAnswer)));
    case EventKind::Imported:
        return Text::tr("Imported");
    case EventKind::Erased:
        return Text::tr("Its payloads, results and errors were erased");
    case EventKind::MarkedSeen:
        return Text::tr("Marked as seen, with no effect");
    case EventKind::HandoffLapsed:
        return Text::tr("The automation did not claim it in time");
    }
    return {};
}

QString answerText(const Event& event) {
    if (event.answer == Answer::Found || event.answer == Answer::Pending) {
        return Text::tr("A look-up showed that the other side had it already, so nothing was sent.");
    }
    if (event.answer == Answer::Unchecked) {
        return Text::tr("The look-up gave no answer, so nothing was sent.");
    }
    if (event.answer == Answer::NeverReached) {
        return Text::tr("The target was never reached.");
    }
    if (event.answer == Answer::TimedOut) {
        return Text::tr("The target did not answer in time.");
    }
    return event.answer == Answer::Broken ? Text::tr("The target broke off without a proper answer.") : QString();
}

} // namespace

EventText eventText(const Event& event) {
    EventText text{.headline = headlineOf(event)};
    const auto add = [&text](const QString& pattern, const QString& value) {
        if (!value.isEmpty()) {
            text.details << pattern.arg(value);
        }
    };
    add(Text::tr("Source: %1"), event.source);
    add(Text::tr("Run: %1"), event.run);
    add(Text::tr("Differs in: %1"), event.fields.join(", "));
    add(Text::tr("Reference: %1"), event.externalId);
    add(Text::tr("Assigned to: %1"), event.assignee);
    text.details << answerText(event) << event.error << event.note;
    if (event.proof) {
        text.details << proofText(*event.proof);
    }
    text.details.removeAll(QString());
    return text;
}

} // namespace oncebook
