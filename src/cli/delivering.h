#pragma once

#include "cli/command.h"
#include "ledger/requests/channels.h"

namespace oncebook::cli {

/// Tries each message once, and says how they fared.
DeliveryList deliver(Invocation& call, const std::vector<DeliveryId>& ids);
/// Complains of each that has not arrived.
Exit exitAfter(const DeliveryList& list);
Exit deliverAndShow(Invocation& call, const QueuedMessages& queued);

} // namespace oncebook::cli
