#pragma once

#include "core/event.h"
#include "core/incident.h"

namespace oncebook {

/// Finds the likely cause of a duplicate in an item's history.

/// What the guard has stopped for one item.
struct Blocked {
    Diagnosis diagnosis;
    qint64 refusals = 0; ///< exact, although the history holds only a sample
    Instant firstAt;
    Instant lastAt;

    /// Whether it is worth an incident of its own. The rest rolls up by flow and cause.
    [[nodiscard]] bool standsAlone() const;
};

/// `alsoIn` gives the other flows in which the same key keeps coming back since that time.
std::optional<Blocked> diagnoseRefusals(const std::vector<Event>& history,
                                        const std::function<QStringList(Instant since)>& alsoIn);

/// For an item with two records of an effect.
Diagnosis diagnoseEffects(IncidentSign sign, const std::vector<Event>& history);

/// The two entries of the history that an incident is about. Either may be null.
std::pair<const Event*, const Event*> bothAttempts(const Incident& incident, const std::vector<Event>& history);

} // namespace oncebook
