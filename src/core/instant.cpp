#include "core/instant.h"

#include "core/failure.h"

#include <QRegularExpression>

namespace oncebook {

namespace {
struct TimeUnit {
    const char* suffix;
    Duration length;
};
constexpr std::array<TimeUnit, 5> timeUnits{{{"d", 24h}, {"h", 1h}, {"m", 1min}, {"s", 1s}, {"ms", 1ms}}};
} // namespace

QString formatInstant(Instant instant) {
    // QDateTime::toString would cost more than the rest of a claim's reply together.
    const auto day = std::chrono::floor<std::chrono::days>(instant);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss time(instant - day);
    QString text("0000-00-00T00:00:00.000Z");
    const auto put = [&text](qsizetype end, qint64 number) {
        for (; number > 0 && end > 0; number /= 10) {
            text[--end] = QChar(static_cast<int>('0' + (number % 10)));
        }
    };
    put(4, static_cast<int>(date.year()));
    put(7, static_cast<unsigned>(date.month()));
    put(10, static_cast<unsigned>(date.day()));
    put(13, time.hours().count());
    put(16, time.minutes().count());
    put(19, time.seconds().count());
    put(23, time.subseconds().count());
    return text;
}

Instant parseInstant(const QString& text) {
    const QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
    if (!time.isValid()) {
        throw badRequest(Text::tr("“%1” is not a time such as 2027-01-02T09:00:00Z.").arg(shortened(text, 40)));
    }
    return instantOf(time);
}

QTimeZone zoneNamed(const QString& name) {
    if (name.isEmpty()) {
        return QTimeZone::utc();
    }
    // Qt would make a zone of its own out of an unknown name that looks like a POSIX rule.
    if (!QTimeZone::isTimeZoneIdAvailable(name.toUtf8()) && name.toUtf8() != QTimeZone::systemTimeZoneId()) {
        throw badRequest(Text::tr("“%1” is not a time zone such as Asia/Seoul or UTC.").arg(shortened(name, 40)));
    }
    return QTimeZone(name.toUtf8());
}

Duration parseDuration(const QString& text) {
    static const QRegularExpression shape(
        R"(^(?=\d)(?:(\d{1,5})d)? *(?:(\d{1,6})h)? *(?:(\d{1,8})m)? *(?:(\d{1,9})s)? *(?:(\d{1,12})ms)?$)");
    const QRegularExpressionMatch match = shape.match(text.trimmed().toLower());
    if (!match.hasMatch()) {
        throw badRequest(
            Text::tr("“%1” is not a duration. Give a whole number and a unit, such as 30s, 5m, 1h30m or 7d.")
                .arg(shortened(text, 40)));
    }
    Duration total{};
    int group = 0;
    for (const TimeUnit& unit : timeUnits) {
        total += unit.length * match.captured(++group).toLongLong();
    }
    return total;
}

QString formatDuration(Duration duration) {
    QString text;
    for (const TimeUnit& unit : timeUnits) {
        if (duration >= unit.length) {
            text += QString::number(duration / unit.length) + unit.suffix;
            duration %= unit.length;
        }
    }
    return text.isEmpty() ? "0s" : text;
}

} // namespace oncebook
