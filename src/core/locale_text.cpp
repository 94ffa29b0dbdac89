#include "core/locale_text.h"

#include "core/text.h"

#include <QLocale>

namespace oncebook {

QString countText(qint64 count) {
    return QLocale().toString(count);
}

QString moneyText(const Money& money) {
    const QString& amount = money.amount.text();
    if (amount.isEmpty()) {
        return {};
    }
    const QLocale locale;
    const QString whole = amount.section(u'.', 0, 0).remove(u'-');
    const QString fraction = amount.section(u'.', 1);
    bool fits = false;
    const quint64 number = whole.toULongLong(&fits);
    return ((amount.startsWith(u'-') ? locale.negativeSign() : QString()) + (fits ? locale.toString(number) : whole)
            + (fraction.isEmpty() ? QString() : locale.decimalPoint() + fraction) + u' ' + money.currency)
        .trimmed();
}

QString moneyText(const std::vector<Money>& totals) {
    QStringList parts;
    for (const Money& each : totals) {
        parts << moneyText(each);
    }
    return parts.join(" + ");
}

QString durationText(Duration duration) {
    const auto in = [duration](Duration unit) { return plural((duration + unit / 2) / unit); };
    if (duration >= 48h) {
        return Text::tr("%Ln day(s)", nullptr, in(24h));
    }
    if (duration >= 2h) {
        return Text::tr("%Ln hour(s)", nullptr, in(1h));
    }
    if (duration >= 2min) {
        return Text::tr("%Ln minute(s)", nullptr, in(1min));
    }
    return duration >= 1s ? Text::tr("%Ln second(s)", nullptr, in(1s)) : Text::tr("under a second");
}

} // namespace oncebook
