#pragma once

#include "core/send_rules.h"
#include "ledger/open_ledger.h"

namespace oncebook {

/// Makes the public requests over HTTP, in the token's name whoever the caller is. A request that acts only once,
/// however often it is sent, is sent again if its reply is lost.
std::unique_ptr<Ledger> openRemoteLedger(const QString& url, const Credentials& credentials);

/// Whether a reply that is no result leaves open that the service acted. A proxy's 5xx says as little as a broken
/// connection does.
bool leavesDoubt(const TargetReply& reply);
/// What a reply that is no result says went wrong.
Failure failureOfReply(const QString& url, const TargetReply& reply, bool mayHaveActed);

} // namespace oncebook
