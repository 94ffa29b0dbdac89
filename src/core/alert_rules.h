#pragma once

#include "core/alert.h"

namespace oncebook {

/// The throttle, and what follows a try at delivery.

/// No two messages about one alert are closer than this.
constexpr Duration quietTime = 15min;
/// A script's alert that has not been raised for this long is over. A little more than a day, for daily jobs.
constexpr Duration scriptAlertLife = 25h;
constexpr Duration archiveAfter = 30 * 24h;

/// Counts `times` more occurrences. A script that repeats itself brings no news, unless it has become more severe.
void countOccurrence(Alert& alert, const AlertFacts& facts, qint64 times, Instant now);
/// From when its news may go out. None, if it has none.
std::optional<Instant> dueAt(const Alert& alert);

/// Gaps grow from ten seconds to an hour, or are as long as the other side has asked.
void applyDeliveryResult(Dispatch& delivery, const DeliveryResult& result, Instant now);

} // namespace oncebook
