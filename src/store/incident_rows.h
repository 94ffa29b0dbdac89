#pragma once

#include "core/dossier.h"
#include "core/records.h"
#include "store/connection.h"

namespace oncebook {

/// A revision has at most one blocked incident, and one that is suspected and may then turn out to have escaped.
void openIncident(Connection& db, ItemId item, const IncidentNotice& notice, Instant now);

/// Newest first, from below the id `before`.
std::vector<Incident> readIncidents(Connection& db, std::optional<ItemId> item, std::optional<qint64> before, int most);
CountsBy<IncidentKind> countIncidents(Connection& db);

} // namespace oncebook
