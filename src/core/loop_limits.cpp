#include "core/loop_limits.h"

#include "core/json_form.h"
#include "core/limits.h"
#include "core/payload_fields.h"

#include <QRegularExpression>

namespace oncebook {

namespace {

/// Wide enough for any time zone. An older time belongs to a backfill, or is an id that only looks like one.
constexpr Duration fresh = 48h;

bool isFreshTime(const QRegularExpressionMatch& match, Instant now) {
    const qint64 number = match.captured(2).toLongLong();
    const Instant time = match.hasCaptured(1)
                             ? instantOf(QDate::fromString(match.captured(1), Qt::ISODate).startOfDay(Qt::UTC)) + 12h
                             : Instant(Duration(match.capturedLength(2) == 10 ? number * 1000 : number));
    return abs(now - time) <= fresh;
}

QString recordInKey(const QString& key, Instant now) {
    static const QRegularExpression time(
        R"([^\p{L}\p{N}]*(?:(\d{4}-\d\d-\d\d)[T ]\d\d:[\d:.]*(?:Z|[+-]\d\d:?\d\d)?|(?<![\p{L}\p{N}])([12]\d{9}(?:\d{3})?)(?![\p{L}\p{N}])))");
    // Without this, every "order-" and "ping-" with a time after it would be one record.
    static const QRegularExpression holdsId(R"(\d|@|[A-Za-z]{15})");
    const QRegularExpressionMatch match = key.size() > 10 ? time.match(key) : QRegularExpressionMatch();
    if (!match.hasMatch() || !isFreshTime(match, now)) {
        return {};
    }
    const QString rest = QString(key).remove(match.capturedStart(), match.capturedLength());
    return rest.contains(holdsId) ? rest : QString();
}

} // namespace

GrantLimit GrantLimit::parse(const QString& text) {
    if (text == u"none") {
        return {};
    }
    if (!text.contains(u'/')) {
        throw badRequest(Text::tr("Write a limit as a number and a period, such as 100/1h, or as “none”."));
    }
    return {static_cast<int>(form::readInteger({.text = text.section(u'/', 0, 0).trimmed()}, 1, 1'000'000'000)),
            std::max(Duration(1s), parseDuration(text.section(u'/', 1)))};
}

QString GrantLimit::text() const {
    return most == 0 ? "none" : QString::number(most) + u'/' + formatDuration(per);
}

QString recordOf(const LoopGuards& guards, const Key& key, const JsonText& payload, Instant now) {
    if (guards.recordField.isEmpty() || payload.isEmpty()) {
        return recordInKey(key.text(), now);
    }
    return oneLine(
        shortened(fieldValues(JsonDocument(payload.bytes()).root(), guards.recordField).join(u'|'), limits::keyLength));
}

bool carriesMarker(const LoopGuards& guards, const JsonText& payload) {
    return !guards.marker.isEmpty() && !payload.isEmpty()
           && fieldValues(JsonDocument(payload.bytes()).root(), guards.markerField).contains(guards.marker);
}

} // namespace oncebook
