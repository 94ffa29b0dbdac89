#pragma once

#include "core/dossier.h"

namespace oncebook {

/// What a caller says about the work behind a key.
struct Work {
    JsonText payload;
    Money money;
    QString source;
    QString run;
    QString batch;
};

struct Claim {
    Work work;
    QString requestId;
    std::optional<Duration> lease;
    QString secret; ///< for the ticket, should there be one
};

/// On `Granted`, the ticket is that of the dossier's latest attempt.
ClaimOutcome applyClaim(Dossier& dossier, const Claim& claim, const Occasion& occasion);

/// Announces work that is expected, without starting it.
ReceiptOutcome applyReceipt(Dossier& dossier, const Work& work, const Occasion& occasion);

HeartbeatOutcome applyHeartbeat(Dossier& dossier, const Ticket& ticket, const Occasion& occasion);

} // namespace oncebook
