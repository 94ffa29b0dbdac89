#pragma once

#include "core/instant.h"
#include "core/money.h"

namespace oncebook {

/// Numbers, money and lengths of time, as the reader's language writes them.

QString countText(qint64 count);
/// Grouped, and with every digit kept.
QString moneyText(const Money& money);
QString moneyText(const std::vector<Money>& totals);
/// In its largest unit: "3 hours".
QString durationText(Duration duration);

/// For `%n`, which takes an int.
inline int plural(qint64 count) {
    return static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()));
}

} // namespace oncebook
