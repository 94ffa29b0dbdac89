#pragma once

#include "core/claim_rules.h"
#include "ledger/context.h"

namespace oncebook {

/// Applies a claim that comes from outside, under its flow's marker and limits, and saves the dossier.
ClaimOutcome makeClaim(const Context& context, StoredDossier& dossier, Claim claim);

} // namespace oncebook
