#pragma once

#include "core/dossier.h"

namespace oncebook {

/// In whose name the ledger acts by itself.
constexpr const char* ledgerActor = "oncebook";

/// Whether the ledger makes this flow's next attempts, rather than a caller.
bool retriesByItself(const Policy& policy);

/// After an attempt has ended: stores a job for the next, if the flow has a schedule and the rules would grant it.
void scheduleRetry(Dossier& dossier, Duration atLeast, const Occasion& occasion);

} // namespace oncebook
