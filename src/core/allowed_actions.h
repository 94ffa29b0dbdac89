#pragma once

#include "core/item.h"
#include "core/roles.h"

namespace oncebook {

/// Why `actor` cannot take `action` on the item as it stands, or nothing if they can.
std::optional<DecisionOutcome> whyNot(Action action, const Item& item, const Flow& flow, const Actor& actor,
                                      Instant now);

/// Why a verdict of "it did not happen" could not be followed by a re-run.
std::optional<DecisionOutcome> whyNotRerunAfterVerdict(const Item& item, const Flow& flow, const Actor& actor,
                                                       Instant now);

/// As `whyNot`, for an item among many: what repeats an effect on purpose is decided one item at a time.
std::optional<DecisionOutcome> whyNotInBulk(Action action, const Item& item, const Flow& flow, const Actor& actor,
                                            Instant now);

/// Whether a bulk re-run must leave out items that have no payload. A target may answer an empty request with 200,
/// which would mark work as done that never was.
bool needsPayloadInBulk(const Target& target);

} // namespace oncebook
