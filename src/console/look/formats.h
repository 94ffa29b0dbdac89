#pragma once

#include "core/money.h"

/// Numbers, times and users' text, as the reader's language writes them.
namespace oncebook::console {

QString countText(qint64 count);
/// Grouped, and with every digit kept.
QString moneyText(const Money& money);

QString timeText(Instant instant);
/// To the second, and with the zone.
QString fullTimeText(Instant instant);
QString zoneText();
/// In its largest unit: "3 hours".
QString durationText(Duration duration);
QString ageText(Instant instant, Instant now);

/// For `%n`, which takes an int.
inline int plural(qint64 count) {
    return static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()));
}

/// A tooltip guesses whether its text is HTML, so this makes it HTML that shows `text` as it is.
QString plainTip(const QString& text);
/// For a button or a menu, where an ampersand would become a shortcut.
QString plainCaption(const QString& text);
/// For a label, which wraps at spaces only, and would otherwise grow as wide as a long key or address.
QString wrappable(const QString& text);

} // namespace oncebook::console
