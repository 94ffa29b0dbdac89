#pragma once

#include "core/dossier.h"

namespace oncebook {

struct Claim {
    Work work;
    QString requestId;
    std::optional<Duration> lease;
    QString secret; ///< for the ticket, should there be one
    /// For a hook: where the rules would grant the key, a job is stored instead, in a paused flow too.
    bool queuesSend = false;
    bool isOverLimit = false;
    bool carriesMarker = false;
};

/// On `Granted`, the ticket is that of the dossier's latest attempt.
ClaimOutcome applyClaim(Dossier& dossier, const Claim& claim, const Occasion& occasion);

/// Announces work that is expected, without starting it.
ReceiptOutcome applyReceipt(Dossier& dossier, const Work& work, const Occasion& occasion);

/// Makes a key never seen done, with no effect, for a record that is there already. Returns whether it was new.
bool applyMarkSeen(Dossier& dossier, const Work& work, const Occasion& occasion);

HeartbeatOutcome applyHeartbeat(Dossier& dossier, const Ticket& ticket, const Occasion& occasion);

} // namespace oncebook
