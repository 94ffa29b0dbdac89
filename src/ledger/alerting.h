#pragma once

#include "core/channel.h"
#include "ledger/context.h"

namespace oncebook {

/// Raising alerts, for handlers.

struct RaisedAlert {
    Alert alert;
    bool isDue = false;               ///< people should have a message now, whether or not a channel takes it
    std::vector<Dispatch> deliveries; ///< that are to be made for it
};

/// The one function that raises an alert, and so the one throttle. What it holds back is counted.
RaisedAlert raiseAlert(const Context& context, const AlertFacts& facts, qint64 times = 1);
/// Sends news that the throttle or a silence has held back, once that is over.
void releaseAlert(const Context& context, const Alert& before);
/// Announces the recovery, once, to the channels that were told of the alert.
RaisedAlert closeAlert(const Context& context, const Alert& before, bool announces = true);

/// `words` is called in the channel's language.
std::vector<Dispatch> queueMessage(const Context& context, const Channel& channel, Dispatch pattern,
                                   const std::function<std::optional<AlertMessage>()>& words);
/// Counts from the last digest that arrived, so one that did not loses nothing.
std::vector<Dispatch> queueDigest(const Context& context, const Channel& channel);

} // namespace oncebook
