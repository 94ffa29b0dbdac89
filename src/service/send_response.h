#pragma once

#include "ledger/requests/messages.h"
#include "service/http_message.h"

namespace oncebook {

/// What the caller of `/v1/send` is told: the target's own reply where there is one that fits, and else a problem.
/// `outcome` is `Granted` for the call that caused the send.
HttpResponse sendResponse(ClaimOutcome outcome, const SentItem& sent);

} // namespace oncebook
