#include "core/retry_schedule.h"

#include <QStringList>

#include <map>

namespace oncebook {

RetrySchedule RetrySchedule::parse(const QString& text) {
    static const std::map<QString, QString> presets{{"none", ""},
                                                    {"standard", "10s,1m,10m,1h,3h,6h,12h"},
                                                    {"zapier", "5m,30m,1h,3h,6h"},
                                                    {"make", "1m,10m,10m,30m,30m,30m,3h,3h"}};
    RetrySchedule schedule{.text = text};
    for (const QString& gap : (presets.contains(text) ? presets.at(text) : text).split(u',', Qt::SkipEmptyParts)) {
        schedule.gaps.push_back(parseDuration(gap));
    }
    return schedule;
}

std::optional<Duration> parseRetryAfter(const QString& header, Instant now) {
    // A mistaken header must not put work off for years.
    constexpr Duration longest = 7 * 24h;
    bool isNumber = false;
    const Duration seconds = std::chrono::seconds(header.trimmed().toUInt(&isNumber));
    const QDateTime date = QDateTime::fromString(header.trimmed().replace("GMT", "+0000"), Qt::RFC2822Date);
    if (!isNumber && !date.isValid()) {
        return std::nullopt;
    }
    return std::clamp(isNumber ? seconds : instantOf(date) - now, Duration(0), longest);
}

} // namespace oncebook
