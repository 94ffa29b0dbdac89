#include "core/period.h"

namespace oncebook {

namespace {

QString periodLabel(Period period, QDate date) {
    if (period == Period::Week) {
        int year = 0;
        const int week = date.weekNumber(&year);
        return QString::asprintf("%04d-W%02d", year, week);
    }
    const QString day = date.toString(Qt::ISODate);
    return period == Period::Month ? day.left(7) : day;
}

QDate firstDayOf(Period period, const QString& label) {
    if (period == Period::Week) {
        const QDate inFirstWeek(label.left(4).toInt(), 1, 4);
        return inFirstWeek.addDays(1 - inFirstWeek.dayOfWeek() + (7 * (label.mid(6).toLongLong() - 1)));
    }
    return QDate::fromString(period == Period::Month ? label + "-01" : label, Qt::ISODate);
}

QDate businessDate(const Flow& flow, const QString& date, Instant now) {
    if (date == u"today") {
        return QDateTime::fromMSecsSinceEpoch(millisecondsOf(now), flow.policy.timeZone).date();
    }
    const QDate day = QDate::fromString(date, Qt::ISODate);
    if (!day.isValid() || day.toString(Qt::ISODate) != date) {
        throw badRequest(
            Text::tr(
                "The flow %1 allows one effect per period, so it needs a date: a day such as 2027-01-02, or “today”.")
                .arg(flow.name));
    }
    return day;
}

} // namespace

Key keyForClaim(const Flow& flow, const Key& key, const QString& date, Instant now) {
    if (key.isEmpty()) {
        return Key::parse({});
    }
    if (flow.policy.period != Period::None) {
        return Key::parse(key.text() + u'|' + periodLabel(flow.policy.period, businessDate(flow, date.trimmed(), now)));
    }
    // Passing over the date would answer tomorrow's work with "duplicate".
    if (!date.isEmpty()) {
        throw badRequest(Text::tr("The flow %1 has no period, so it takes no date.").arg(flow.name));
    }
    return key;
}

Key keyForLookUp(const Flow& flow, const Key& key, const QString& date, Instant now) {
    return date.isEmpty() && splitDate(flow, key).date.isValid() ? key : keyForClaim(flow, key, date, now);
}

DatedKey splitDate(const Flow& flow, const Key& wholeKey) {
    const Period period = flow.policy.period;
    const qsizetype bar = wholeKey.text().lastIndexOf(u'|');
    const QString label = wholeKey.text().mid(bar + 1);
    const QDate date = period == Period::None || bar < 1 ? QDate() : firstDayOf(period, label);
    if (!date.isValid() || periodLabel(period, date) != label) {
        return {.key = wholeKey};
    }
    return {.key = Key::trusted(wholeKey.text().left(bar)), .date = date};
}

} // namespace oncebook
