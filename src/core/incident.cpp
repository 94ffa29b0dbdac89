#include "core/incident.h"

#include "core/incident_wording.h"

namespace oncebook {

IncidentCause causeOf(Clue clue) {
    using enum Clue;
    switch (clue) {
    case OtherSource:
        return IncidentCause::Overlap;
    case SameSource:
    case SameRun:
        return IncidentCause::Redelivery;
    case LaterAgain:
    case ZapierSchedule:
    case MakeSchedule:
    case NewAttempt:
        return IncidentCause::Retry;
    case PayloadDiffers:
    case LateRevision:
        return IncidentCause::Changed;
    case RerunRefused:
    case RerunByPerson:
    case ManualSource:
    case RetryButton:
    case HandledAsWell:
        return IncidentCause::ManualRerun;
    case KeepsGrowing:
    case FlowsTakeTurns:
    case RecordLimit:
    case FlowLimit:
    case OwnMarker:
        return IncidentCause::Loop;
    case Regular:
        return IncidentCause::Spinning;
    case OtherKey:
        return IncidentCause::UnstableKey;
    case AfterWorkByHand:
    case TwiceThere:
    case Reported:
    case NoPattern:
        break;
    }
    return IncidentCause::Unknown;
}

IncidentView IncidentView::of(const Incident& incident) {
    return {incident, evidenceText(incident.diagnosis), remedyText(incident)};
}

} // namespace oncebook
