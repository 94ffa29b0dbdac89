#pragma once

#include "core/incident.h"

namespace oncebook {

/// Incidents in plain words, for the console, the CLI, HTTP and reports alike.

QString incidentKindText(IncidentKind kind);
QString causeText(IncidentCause cause);
/// One sentence.
QString evidenceText(const Diagnosis& diagnosis);
QString remedyText(IncidentCause cause);
QString remedyText(const Incident& incident);
/// Its key, or how many there are.
QString incidentSubjectText(const Incident& incident);

} // namespace oncebook
