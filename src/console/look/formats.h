#pragma once

#include "core/locale_text.h"

/// Times and users' text, as the reader's language writes them.
namespace oncebook::console {

QString timeText(Instant instant);
/// To the second, and with the zone.
QString fullTimeText(Instant instant);
QString zoneText();

QString ageText(Instant instant, Instant now);

/// Reads an amount as the user's language writes it. Refuses grouping that is not in threes, which may be a slip.
Amount typedAmount(const QString& text);

/// A tooltip guesses whether its text is HTML, so this makes it HTML that shows `text` as it is.
QString plainTip(const QString& text);
/// For a button or a menu, where an ampersand would become a shortcut.
QString plainCaption(const QString& text);
/// For a label, which wraps at spaces only, and would otherwise grow as wide as a long key or address.
QString wrappable(const QString& text);

} // namespace oncebook::console
