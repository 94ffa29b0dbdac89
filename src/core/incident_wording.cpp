#include "core/incident_wording.h"

#include "core/locale_text.h"

namespace oncebook {

namespace {

QString loopEvidence(const Diagnosis& found) {
    const QString times = countText(found.times);
    const QString gap = durationText(Duration(found.gapMs));
    switch (found.clue) {
    case Clue::FlowsTakeTurns:
        return Text::tr("The key keeps coming back here and in %1, by turns. Refusals: %2.")
            .arg(found.flows.join(", "), times);
    case Clue::RecordLimit:
        return Text::tr("The record “%1” keeps coming under new keys, and reached its limit of %2.")
            .arg(found.first, found.second);
    case Clue::FlowLimit:
        return Text::tr("The flow reached its limit of %1.").arg(found.second);
    case Clue::OwnMarker:
        return Text::tr("The event carried this flow's marker, so the automation's own write set it off.");
    default:
        return Text::tr("It keeps coming back, with no steady rhythm. Refusals: %1; the usual gap: %2.")
            .arg(times, gap);
    }
}

QString rerunEvidence(const Diagnosis& found) {
    switch (found.clue) {
    case Clue::RerunRefused:
        return Text::tr("%1 tried to re-run finished work.").arg(found.second);
    case Clue::RerunByPerson:
        return Text::tr("%1 re-ran it, and the earlier attempt left a record too.").arg(found.second);
    case Clue::ManualSource:
        return Text::tr("It was asked for again by “%1”, which names a run started by hand.").arg(found.second);
    case Clue::HandledAsWell:
        return Text::tr("It was handled by hand on top of other work.");
    default:
        return Text::tr("Another run repeated the step without claiming, as a Retry button does.");
    }
}

} // namespace

QString incidentKindText(IncidentKind kind) {
    switch (kind) {
    case IncidentKind::Blocked:
        return Text::tr("Blocked");
    case IncidentKind::Suspected:
        return Text::tr("Suspected");
    case IncidentKind::Escaped:
        return Text::tr("Happened twice");
    }
    return {};
}

QString causeText(IncidentCause cause) {
    switch (cause) {
    case IncidentCause::Overlap:
        return Text::tr("Overlap");
    case IncidentCause::Redelivery:
        return Text::tr("Redelivery");
    case IncidentCause::Retry:
        return Text::tr("Later retry");
    case IncidentCause::Changed:
        return Text::tr("Changed payload");
    case IncidentCause::ManualRerun:
        return Text::tr("Manual re-run");
    case IncidentCause::Loop:
        return Text::tr("Loop");
    case IncidentCause::Spinning:
        return Text::tr("Spinning timer");
    case IncidentCause::UnstableKey:
        return Text::tr("Unstable key");
    case IncidentCause::Unknown:
        break;
    }
    return Text::tr("Cause unknown");
}

QString evidenceText(const Diagnosis& diagnosis) {
    if (diagnosis.cause() == IncidentCause::Loop) {
        return loopEvidence(diagnosis);
    }
    if (diagnosis.cause() == IncidentCause::ManualRerun) {
        return rerunEvidence(diagnosis);
    }
    const QString gap = durationText(Duration(diagnosis.gapMs));
    switch (diagnosis.clue) {
    case Clue::OtherSource:
        return Text::tr("“%1” and “%2” asked for it at nearly the same time (gap: %3).")
            .arg(diagnosis.first, diagnosis.second, gap);
    case Clue::SameSource:
        return Text::tr("The same source asked again within moments (gap: %1).").arg(gap);
    case Clue::SameRun:
        return Text::tr("One run, %1, held the key more than once.").arg(diagnosis.first);
    case Clue::LaterAgain:
        return Text::tr("The same source asked again some time later (gap: %1).").arg(gap);
    case Clue::ZapierSchedule:
    case Clue::MakeSchedule:
        return Text::tr("The gaps match the schedule of %1's automatic retries (the first: %2).")
            .arg(diagnosis.clue == Clue::ZapierSchedule ? "Zapier" : "Make", gap);
    case Clue::NewAttempt:
        return Text::tr("An attempt was taken for failed and tried again, but both left a record.");
    case Clue::PayloadDiffers:
        return Text::tr("The key came again with another payload: an update was read as something new.");
    case Clue::LateRevision:
        return Text::tr("An earlier revision, thought not to have happened, reported that it did.");
    case Clue::Regular:
        return Text::tr("It is asked for again at a regular interval (%1). Refusals: %2.")
            .arg(gap, countText(diagnosis.times));
    case Clue::OtherKey:
        return Text::tr("The same payload was granted under “%1” and under “%2”.")
            .arg(diagnosis.first, diagnosis.second);
    case Clue::AfterWorkByHand:
        return Text::tr("An automation asked for work that had been done by hand or imported.");
    case Clue::TwiceThere:
        return Text::tr("The other side's export has it twice.");
    case Clue::Reported:
        return Text::tr("It was reported by %1. The ledger has no record of how it came about.").arg(diagnosis.first);
    default:
        return Text::tr("It fits no known pattern.");
    }
}

QString remedyText(IncidentCause cause) {
    switch (cause) {
    case IncidentCause::Overlap:
        return Text::tr("Two automations do the same job. Switch one off, or keep both behind this flow.");
    case IncidentCause::Redelivery:
        return Text::tr("Harmless while the guard holds. If it is frequent, answer the sender sooner.");
    case IncidentCause::Retry:
        return Text::tr("Find the step that fails or times out after the effect, which makes the run look failed.");
    case IncidentCause::Changed:
        return Text::tr("Trigger on new records only, or tell the flow which fields count as a change.");
    case IncidentCause::ManualRerun:
        return Text::tr("Re-run from this console, take an item before doing it by hand, and send through the ledger "
                        "so that a Retry button is guarded too.");
    case IncidentCause::Loop:
        return Text::tr("Pause the flows involved. Then stop the automation's own writes from triggering it, with a "
                        "filter or a marker.");
    case IncidentCause::Spinning:
        return Text::tr("Switch the timer off. If the work is meant to recur, give its flow a period.");
    case IncidentCause::UnstableKey:
        return Text::tr("Build the key from the record's own id, with no time, run or random part. Until then this "
                        "flow is not guarded.");
    case IncidentCause::Unknown:
        break;
    }
    return Text::tr("Compare the two attempts, and ask whoever owns the source.");
}

QString remedyText(const Incident& incident) {
    if (incident.diagnosis.clue == Clue::OwnMarker && incident.cause == IncidentCause::Loop) {
        return Text::tr("Nothing to do: the marker stopped it.");
    }
    if (incident.kind == IncidentKind::Blocked) {
        return remedyText(incident.cause);
    }
    // Of one that was only reported, there may be no attempts to compare.
    const bool hasNoLead = incident.cause == IncidentCause::Unknown && incident.diagnosis.clue == Clue::Reported;
    return (incident.kind == IncidentKind::Escaped ? Text::tr("Have the other side cancel or refund the second one.")
                                                   : Text::tr("Check whether the other side has it twice."))
           + (incident.cause == IncidentCause::Redelivery || hasNoLead ? QString() : u' ' + remedyText(incident.cause));
}

QString incidentSubjectText(const Incident& incident) {
    return incident.items > 1 ? Text::tr("%Ln key(s)", nullptr, plural(incident.items)) : incident.key.text();
}

} // namespace oncebook
