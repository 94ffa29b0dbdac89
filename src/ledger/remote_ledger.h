#pragma once

#include "core/send_rules.h"
#include "ledger/open_ledger.h"

namespace oncebook {

/// Makes the public requests over HTTP, in the token's name whoever the caller is. A request that acts only once,
/// however often it is sent, is sent again if its reply is lost.
std::unique_ptr<Ledger> openRemoteLedger(const QString& url, const Credentials& credentials);

/// What a reply that is no result says went wrong.
Failure failureOfReply(const QString& url, const TargetReply& reply, bool mayHaveActed);

} // namespace oncebook
