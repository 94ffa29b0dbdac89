#include "core/expectation.h"

#include "core/failure.h"

#include <QRegularExpression>

namespace oncebook {

namespace {

Failure unreadableExpectation() {
    return badRequest(
        Text::tr("Write it like “every 2h”, “by 06:00 Asia/Seoul” or “from 22:00 by 06:00 mon-fri UTC”."));
}

/// Nothing, for a word that is not a list of days such as `mon-fri,sun`.
int weekdaysIn(const QString& word) {
    static const QStringList days{"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
    int bits = 0;
    for (const QString& range : word.toLower().split(u',', Qt::SkipEmptyParts)) {
        const qsizetype first = days.indexOf(range.section(u'-', 0, 0));
        const qsizetype last = days.indexOf(range.section(u'-', -1));
        if (first < 0 || last < 0) {
            return 0;
        }
        for (qsizetype day = first; day <= (last < first ? last + 7 : last); ++day) {
            bits |= 1 << (day % 7);
        }
    }
    return bits;
}

} // namespace

Expectation Expectation::parse(const QString& text) {
    Expectation wanted{.text = text.simplified()};
    QStringList words = QString(wanted.text)
                            .remove(QRegularExpression(R"(\b(?:(?:each|every) day|daily)\b)"))
                            .split(u' ', Qt::SkipEmptyParts);
    if (words.value(0) == u"every") {
        wanted.every = std::max(Duration(1s), parseDuration(words.mid(1).join(QString())));
        return wanted;
    }
    while (!words.isEmpty()) {
        const QString word = words.takeFirst();
        if ((word == u"by" || word == u"from") && !words.isEmpty()) {
            (word == u"by" ? wanted.by : wanted.from) = QTime::fromString(words.takeFirst(), "H:mm");
        } else if (const int days = weekdaysIn(word); days != 0) {
            wanted.weekdays |= days;
        } else if (word.front().isUpper()) {
            wanted.zone = zoneNamed(word);
        } else {
            throw unreadableExpectation();
        }
    }
    if (!wanted.by.isValid() || !wanted.from.isValid()) {
        throw unreadableExpectation();
    }
    return wanted;
}

std::optional<Instant> Expectation::missed(const QTimeZone& flowZone, std::optional<Instant> lastWork, Instant since,
                                           Instant now) const {
    if (text.isEmpty()) {
        return std::nullopt;
    }
    if (!by.isValid()) {
        const Instant deadline = std::max(lastWork.value_or(since), since) + every;
        return now > deadline ? std::optional(deadline) : std::nullopt;
    }
    const QTimeZone& place = zone.isValid() ? zone : flowZone;
    const auto at = [&place](QDate day, QTime time) { return instantAt(day, time, place); };
    QDate day = QDateTime::fromMSecsSinceEpoch(millisecondsOf(now), place).date();
    while (at(day, by) > now || (weekdays != 0 && (weekdays & (1 << (day.dayOfWeek() - 1))) == 0)) {
        day = day.addDays(-1);
    }
    const bool came = lastWork && *lastWork >= at(from < by ? day : day.addDays(-1), from);
    return came || at(day, by) <= since ? std::nullopt : std::optional(at(day, by));
}

} // namespace oncebook
