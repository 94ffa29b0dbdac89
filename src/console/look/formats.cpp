#include "console/look/formats.h"

#include <QLocale>
#include <QRegularExpression>

namespace oncebook::console {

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

QString timeText(Instant instant) {
    return QLocale().toString(localTime(instant), QLocale::ShortFormat);
}

QString fullTimeText(Instant instant) {
    const QLocale locale;
    const QDateTime time = localTime(instant);
    QString format = locale.dateTimeFormat(QLocale::ShortFormat);
    return locale.toString(time, format.contains("ss") ? format : format.replace("mm", "mm:ss")) + u' '
           + time.timeZoneAbbreviation();
}

QString zoneText() {
    return QDateTime::currentDateTime().timeZoneAbbreviation();
}

QString durationText(Duration duration) {
    if (duration >= 48h) {
        return Text::tr("%Ln day(s)", nullptr, plural(duration / 24h));
    }
    if (duration >= 2h) {
        return Text::tr("%Ln hour(s)", nullptr, plural(duration / 1h));
    }
    if (duration >= 2min) {
        return Text::tr("%Ln minute(s)", nullptr, plural(duration / 1min));
    }
    return Text::tr("%Ln second(s)", nullptr, plural(std::max(duration, Duration(1s)) / 1s));
}

QString ageText(Instant instant, Instant now) {
    const Duration age = now - instant;
    if (age >= 48h) {
        return Text::tr("%Ln d ago", nullptr, plural(age / 24h));
    }
    if (age >= 1h) {
        return Text::tr("%Ln h ago", nullptr, plural(age / 1h));
    }
    return age >= 1min ? Text::tr("%Ln min ago", nullptr, plural(age / 1min)) : Text::tr("just now");
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? QString()
                          : R"(<p style="white-space: pre-wrap">)" + shortened(text, 1000).toHtmlEscaped() + "</p>";
}

QString plainCaption(const QString& text) {
    return oneLine(text).replace(u'&', "&&");
}

QString wrappable(const QString& text) {
    static const QRegularExpression longWord(R"((\S{36})(?=\S))");
    return QString(text).replace(longWord, "\\1\u200B");
}

} // namespace oncebook::console
