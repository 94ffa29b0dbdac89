#pragma once

#include "core/claim_rules.h"

/// What the ledger makes of a message that is to be sent on.
namespace oncebook {

struct KeyedWork {
    Key key; ///< without its date
    QString date;
    Work work;
};

/// For `/v1/send`. Throws a Failure if there is no usable key.
KeyedWork workToSend(const Policy& policy, const Message& message);

/// The events in a webhook: one, unless it is a batch of CloudEvents. Throws a Failure if any has no usable key.
std::vector<KeyedWork> eventsOfHook(const Policy& policy, const Message& message);

/// What Slack wants echoed when its address is being set up. Empty for a real event.
QString setUpChallenge(HookScheme scheme, const Message& message);

} // namespace oncebook
