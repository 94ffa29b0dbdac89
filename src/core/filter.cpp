#include "core/filter.h"

#include "core/filter_syntax.h"
#include "core/limits.h"

#include <QRegularExpression>

namespace oncebook {

namespace {

/// `>5`, `<=5`, `5..9` or `5`, cut into its ends. A single value is both ends.
struct WrittenRange {
    QString low;
    QString high;
    bool excludesEnds = false;
};

WrittenRange splitRange(const QString& text) {
    if (text.startsWith(u'>') || text.startsWith(u'<')) {
        const bool inclusive = text.mid(1, 1) == u"=";
        const QString end = text.mid(inclusive ? 2 : 1);
        return text.startsWith(u'>') ? WrittenRange{end, {}, !inclusive} : WrittenRange{{}, end, !inclusive};
    }
    return text.contains("..") ? WrittenRange{text.section("..", 0, 0), text.section("..", 1)}
                               : WrittenRange{text, text};
}

class ValueReader {
public:
    ValueReader(Instant now, const QTimeZone& zone) : m_now(now), m_zone(zone) {}

    [[nodiscard]] FilterValue read(FilterField field, const WrittenValue& value) const {
        if (value.text.trimmed().isEmpty() && !value.isPrefix) {
            throw badRequest(Text::tr("A value is missing here."));
        }
        const QString written = value.isPrefix ? value.text + u'*' : value.text;
        switch (field) {
        case FilterField::State:
            return parseEnum<Status>(written.toLower().replace(u'-', u'_'));
        case FilterField::Age:
            return age(range(written));
        case FilterField::Created:
        case FilterField::Updated:
            return times(range(written));
        case FilterField::Amount:
            return amounts(range(written));
        case FilterField::Bulk:
            return bulkPart(written);
        case FilterField::LookUp:
            return TextMatch{value.isPrefix ? value.text : nameOf(parseEnum<LookUpAnswer>(written)), value.isPrefix};
        case FilterField::Id:
            return TextMatch{
                QString::number(form::readInteger({.text = written}, 1, std::numeric_limits<qint64>::max()))};
        case FilterField::Currency:
            return TextMatch{value.text.toUpper(), value.isPrefix};
        default:
            return TextMatch{value.text.normalized(QString::NormalizationForm_C), value.isPrefix};
        }
    }

private:
    static WrittenRange range(const QString& text) {
        WrittenRange ends = splitRange(text);
        if (ends.low.isEmpty() && ends.high.isEmpty()) {
            throw badRequest(Text::tr("A value is missing here."));
        }
        return ends;
    }

    static AmountRange amounts(const WrittenRange& ends) {
        return {Amount::parse(ends.low), Amount::parse(ends.high), ends.excludesEnds};
    }

    static BulkPart bulkPart(const QString& text) {
        BulkPart part{.bulk = BulkId{text.section(u'/', 0, 0).toLongLong()}};
        if (part.bulk <= BulkId{}) {
            throw badRequest(Text::tr("Give the number of a bulk decision, such as bulk:12 or bulk:12/failed."));
        }
        if (text.contains(u'/')) {
            part.tally = parseEnum<Tally>(text.section(u'/', 1));
        }
        return part;
    }

    [[nodiscard]] TimeRange age(const WrittenRange& ends) const {
        if (ends.low == ends.high) {
            throw badRequest(Text::tr("Say which way: age:>2h for older, age:<2h for newer."));
        }
        TimeRange created;
        if (!ends.high.isEmpty()) {
            created.from = m_now - parseDuration(ends.high);
        }
        if (!ends.low.isEmpty()) {
            created.until = m_now - parseDuration(ends.low);
        }
        return created;
    }

    [[nodiscard]] TimeRange times(const WrittenRange& ends) const {
        TimeRange times;
        if (!ends.low.isEmpty()) {
            times.from = ends.excludesEnds ? span(ends.low).until : span(ends.low).from;
        }
        if (!ends.high.isEmpty()) {
            times.until = ends.excludesEnds ? span(ends.high).from : span(ends.high).until;
        }
        return times;
    }

    [[nodiscard]] TimeRange span(const QString& text) const { return spanNamed(text, m_now, m_zone); }

    Instant m_now;
    const QTimeZone& m_zone;
};

FilterTerm termFor(const WrittenTerm& written) {
    FilterTerm term{.negated = written.negated};
    const QString name = written.field.section(u'.', 0, 0).toLower();
    const std::optional<FilterField> field = name == u"run_id" ? FilterField::Run : enumNamed<FilterField>(name);
    term.field = field.value_or(FilterField::Text);
    term.payloadPath = written.field.section(u'.', 1);
    const qsizetype fieldEnd = written.values.front().start - written.start;
    if (!name.isEmpty() && !field) {
        throw FilterMistake(
            Text::tr("There is no field “%1”. To search for this as text, put it in quotes. The fields are: %2.")
                .arg(shortened(name, 40), allNames<FilterField>().join(", ")),
            written.start, fieldEnd);
    }
    if (field == FilterField::Payload && term.payloadPath.isEmpty()) {
        throw FilterMistake(Text::tr("Name a field of the payload, such as payload.customer.city:Seoul."),
                            written.start, fieldEnd);
    }
    return term;
}

} // namespace

TimeRange spanNamed(const QString& text, Instant now, const QTimeZone& zone) {
    static const QRegularExpression shape(R"(^(\d{4})-(\d\d)(?:-(\d\d)(?:[Tt ](\d\d):(\d\d))?)?$)");
    const QRegularExpressionMatch match = shape.match(text);
    const auto part = [&match](int group) { return match.captured(group).toInt(); };
    const bool isMonth = match.hasMatch() && !match.hasCaptured(3);
    QDate day(part(1), part(2), isMonth ? 1 : part(3));
    if (const QString word = text.toLower(); word == u"today" || word == u"yesterday") {
        day = QDateTime::fromMSecsSinceEpoch(millisecondsOf(now), zone).date().addDays(word == u"today" ? 0 : -1);
    }
    const QTime time(part(4), part(5));
    if (!day.isValid() || !time.isValid()) {
        throw badRequest(
            Text::tr("“%1” is not a date. Write 2027-01-02, 2027-01, 2027-01-02T09:30, today or yesterday.")
                .arg(shortened(text, 40)));
    }
    if (match.hasCaptured(4)) {
        const Instant minute = instantOf(QDateTime(day, time, zone));
        return {minute, minute + 1min};
    }
    return {instantOf(day.startOfDay(zone)), instantOf((isMonth ? day.addMonths(1) : day.addDays(1)).startOfDay(zone))};
}

Filter parseFilter(const QString& text, Instant now, const QTimeZone& zone) {
    const ValueReader reader(now, zone);
    Filter filter;
    qsizetype values = 0;
    for (const WrittenTerm& written : splitFilter(text)) {
        values += std::ssize(written.values);
        if (std::ssize(filter.terms) >= limits::filterTerms || values > limits::filterValues) {
            throw FilterMistake(Text::tr("A filter can have %1 terms and %2 values.")
                                    .arg(limits::filterTerms)
                                    .arg(limits::filterValues),
                                written.start, written.length);
        }
        FilterTerm& term = filter.terms.emplace_back(termFor(written));
        for (const WrittenValue& value : written.values) {
            try {
                term.values.push_back(reader.read(term.field, value));
            } catch (const Failure& failure) {
                throw value.length > 0 ? FilterMistake(failure.message(), value.start, value.length)
                                       : FilterMistake(failure.message(), written.start, written.length);
            }
        }
    }
    return filter;
}

} // namespace oncebook
