#pragma once

#include "ledger/requests/upkeep.h"

namespace oncebook {

struct WatchFindings;

/// Raises what needs a person now, closes what is over, and queues the digests that are due.
struct WatchForAlerts {
    using Result = UpkeepProgress;
    static constexpr Route route{Effect::SurveysThenWrites};

    /// For a process that will look again soon: waits a little while items are still failing, for one message.
    bool gathers = false;
    std::shared_ptr<WatchFindings> findings;

    void survey(Context& context);
    Result handle(Context& context) const;
};

bool areDigestsDue(const Context& context);

} // namespace oncebook
