#include "console/look/formats.h"

#include <QLocale>
#include <QRegularExpression>

namespace oncebook::console {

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

Amount typedAmount(const QString& text) {
    const QLocale locale;
    const QString group = locale.groupSeparator().front().isSpace()
                              ? QString(R"([\s\x{A0}\x{202F}])")
                              : QRegularExpression::escape(locale.groupSeparator());
    const QRegularExpression grouping(R"((?<=\d))" + group + R"((?=\d{3}(?!\d)))");
    return Amount::parse(text.trimmed().remove(grouping).replace(locale.decimalPoint(), "."));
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
