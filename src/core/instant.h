#pragma once

#include <QDateTime>
#include <QString>
#include <QTimeZone>

#include <chrono>
#include <functional>

namespace oncebook {

using namespace std::chrono_literals;

using Duration = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Duration>;
using Clock = std::function<Instant()>;

inline qint64 millisecondsOf(Instant instant) {
    return instant.time_since_epoch().count();
}
inline Instant instantOf(const QDateTime& time) {
    return Instant(Duration(time.toMSecsSinceEpoch()));
}
inline QDateTime localTime(Instant instant) {
    return QDateTime::fromMSecsSinceEpoch(millisecondsOf(instant));
}

/// A time that the change to summer time skips counts as an hour later.
inline Instant instantAt(QDate day, QTime time, const QTimeZone& zone) {
    const QDateTime exact(day, time, zone);
    return instantOf(exact.isValid() ? exact : QDateTime(day, time.addSecs(3600), zone));
}

/// RFC 3339, in UTC, with milliseconds.
QString formatInstant(Instant instant);
Instant parseInstant(const QString& text);

/// Refuses a name that is not in the time zone database. An empty one means UTC.
QTimeZone zoneNamed(const QString& name);

/// Reads `500ms`, `30s`, `5m`, `1h30m`, `7d`. A bare number is refused, since its unit would be a guess.
Duration parseDuration(const QString& text);
QString formatDuration(Duration duration);

} // namespace oncebook
