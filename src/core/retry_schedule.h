#pragma once

#include "core/instant.h"

namespace oncebook {

/// The gaps between the attempts that the ledger makes by itself.
struct RetrySchedule {
    QString text; ///< empty for the default, which depends on the flow
    std::vector<Duration> gaps;

    /// A preset's name, or gaps such as `10s,1m,5m`.
    static RetrySchedule parse(const QString& text);
    bool operator==(const RetrySchedule&) const = default;
};

/// Reads a Retry-After header, in seconds or as a date.
std::optional<Duration> parseRetryAfter(const QString& header, Instant now);

} // namespace oncebook
