#include "exchange/cell_values.h"

#include <QLocale>
#include <QRegularExpression>

namespace oncebook {

namespace {

bool isMark(QChar c) {
    return c == u'.' || c == u',';
}

/// Digits and marks only, after any minus sign. Empty if the cell is not a number with a currency at most.
QString bareNumber(const QString& cell) {
    static const QRegularExpression shape(
        R"(^([-−(]?)\s*(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3}|\\)?\s*([-−]?)(\d(?:[\d.,]|[\s'’](?=\d{3}))*|[.,]\d+)\s*(?:\p{Sc}|[A-Z]{3}|원|руб\.?|р\.)?([-)]?)$)",
        QRegularExpression::UseUnicodePropertiesOption);
    if (std::ranges::all_of(cell, [](QChar c) { return (c >= u'0' && c <= u'9') || isMark(c); })) {
        return cell;
    }
    const QRegularExpressionMatch match = shape.match(cell);
    const bool negative = match.capturedLength(1) + match.capturedLength(2) + match.capturedLength(4) > 0;
    return (negative ? "-" : "") + match.captured(3).removeIf([](QChar c) { return !c.isDigit() && !isMark(c); });
}

std::optional<DecimalMark> markOfBare(const QString& number) {
    const qsizetype last = std::max(number.lastIndexOf(u'.'), number.lastIndexOf(u','));
    if (last < 0) {
        return std::nullopt;
    }
    const bool isPoint = number.at(last) == u'.';
    if (number.count(number.at(last)) > 1) {
        return isPoint ? DecimalMark::Comma : DecimalMark::Point;
    }
    const QStringView whole = QStringView(number).first(last).mid(number.startsWith(u'-') ? 1 : 0);
    const bool couldGroup =
        number.size() - last == 4 && whole.size() <= 3 && !whole.isEmpty() && !whole.startsWith(u'0');
    if (couldGroup) {
        return std::nullopt;
    }
    return isPoint ? DecimalMark::Point : DecimalMark::Comma;
}

struct WrittenTime {
    std::array<int, 3> numbers{};
    bool yearFirst = false;
    QTime time{0, 0};
    std::optional<int> offsetSeconds;
};

int monthNamed(const QString& word) {
    static const QStringList starts =
        QString("jan feb mar apr may jun jul aug sep oct nov dec янв фев мар апр ма июн июл авг сен окт ноя дек")
            .split(u' ');
    const auto found = std::ranges::find_if(
        starts, [&word](const QString& start) { return word.startsWith(start, Qt::CaseInsensitive); });
    return found == starts.end() ? 0 : static_cast<int>((found - starts.begin()) % 12) + 1;
}

std::optional<WrittenTime> splitTime(const QString& cell) {
    static const QRegularExpression shape(
        R"(^(?:[a-z]{3,9}, )?(\d{1,4}|\p{L}{3,9})[-./년 ]+(\d{1,2}|\p{L}{3,9})(?:st|nd|rd|th)?[-./월, ]+(\d{1,4})(?:[.일]| ?г\.?)?)"
        R"((?:(?:[T, ]+|\sat\s)(오전 |오후 )?(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?\s?([ap]m)?\s?(Z|UTC|GMT)?(?:([+-]\d\d):?(\d\d)?)?)?$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = shape.match(cell);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto number = [&match](int group) { return match.capturedView(group).toInt(); };
    WrittenTime written{.numbers = {number(1), number(2), number(3)},
                        .yearFirst = match.capturedLength(1) == 4 && number(1) > 0};
    if (number(1) == 0) {
        written = {.numbers = {number(3), monthNamed(match.captured(1)), number(2)}, .yearFirst = true};
    } else if (number(2) == 0) {
        written = {.numbers = {number(written.yearFirst ? 1 : 3), monthNamed(match.captured(2)),
                               number(written.yearFirst ? 3 : 1)},
                   .yearFirst = true};
    }
    const QString half = match.captured(4).trimmed() + match.captured(9).toLower();
    const int hour = half.isEmpty() ? number(5) : (number(5) % 12) + (half == u"pm" || half == u"오후" ? 12 : 0);
    written.time = QTime(hour, number(6), number(7), match.captured(8).leftJustified(3, u'0', true).toInt());
    if (match.hasCaptured(10) || match.hasCaptured(11)) {
        written.offsetSeconds = (number(11) * 3600) + (number(12) * (match.captured(11).startsWith(u'-') ? -60 : 60));
    }
    return written;
}

QDate dateOf(const WrittenTime& written, const QString& cell, std::optional<DateOrder> order) {
    const auto [a, b, c] = written.numbers;
    const auto fullYear = [](int year) { return year < 100 ? 2000 + year : year; };
    if (written.yearFirst) {
        return {fullYear(a), b, c};
    }
    if (!order && a != b && a <= 12 && b <= 12) {
        throw badRequest(Text::tr("“%1” could be day first or month first, and no other row shows which. Choose the "
                                  "date order (--date-order).")
                             .arg(cell));
    }
    return order.value_or(a > 12 ? DateOrder::DayFirst : DateOrder::MonthFirst) == DateOrder::DayFirst
               ? QDate(fullYear(c), b, a)
               : QDate(fullYear(c), a, b);
}

/// Excel's days since 1900, a day as eight digits, or Unix seconds or milliseconds. Their sizes do not overlap.
QDateTime timeOfNumber(double number, const TimeStyle& style) {
    if (number > 20'000 && number < 80'000) {
        const QDateTime wall = QDateTime(QDate(1899, 12, 30).addDays(style.serialOffset), {0, 0}, Qt::UTC)
                                   .addSecs(std::llround(number * 86'400));
        return {wall.date(), wall.time(), style.zone};
    }
    if (number > 1.9e7 && number < 2.2e7) {
        return QDate::fromString(QString::number(number, 'f', 0), "yyyyMMdd").startOfDay(style.zone);
    }
    const double milliseconds = number < 1e11 ? number * 1000 : number;
    return milliseconds > 1e12 && milliseconds < 5e12
               ? QDateTime::fromMSecsSinceEpoch(std::llround(milliseconds), style.zone)
               : QDateTime();
}

QDateTime dateTimeIn(const QString& cell, const TimeStyle& style) {
    QDateTime time;
    if (const std::optional<WrittenTime> written = splitTime(cell); written && written->time.isValid()) {
        const QDate date = dateOf(*written, cell, style.order);
        time = written->offsetSeconds ? QDateTime(date, written->time, Qt::OffsetFromUTC, *written->offsetSeconds)
                                      : QDateTime(date, written->time, style.zone);
    } else {
        time = timeOfNumber(QString(cell).replace(u',', u'.').toDouble(), style);
    }
    if (!time.isValid()) {
        throw badRequest(Text::tr("“%1” is not a date.").arg(shortened(cell, 40)));
    }
    return time;
}

} // namespace

std::optional<DecimalMark> decimalMarkShownBy(const QString& cell, const QString& currency) {
    const QString number = bareNumber(cell);
    if (const std::optional<DecimalMark> mark = markOfBare(number)) {
        return mark;
    }
    const bool hasNoFractions = currency == u"KRW" || currency == u"JPY" || cell.contains(u'원') || cell.contains(u'₩');
    if (!hasNoFractions || std::ranges::none_of(number, isMark)) {
        return std::nullopt;
    }
    return number.contains(u',') ? DecimalMark::Point : DecimalMark::Comma;
}

Amount amountIn(const QString& cell, std::optional<DecimalMark> mark) {
    static const QRegularExpression grouped(R"(^-?\d{1,3}(?:[.,]\d{2,3})*[.,]\d{3}$)");
    const QString number = bareNumber(cell);
    mark = mark ? mark : markOfBare(number);
    if (!mark && std::ranges::any_of(number, isMark)) {
        throw badRequest(Text::tr("“%1” could be thousands or a fraction, and no other row shows which. Choose the "
                                  "decimal mark (--decimal).")
                             .arg(cell));
    }
    const QStringList parts = number.split(mark == DecimalMark::Comma ? u',' : u'.');
    QString whole = parts.first();
    if (number.isEmpty() || number == u"-" || parts.size() > 2
        || (std::ranges::any_of(whole, isMark) && !whole.contains(grouped))
        || std::ranges::any_of(parts.value(1), isMark)) {
        throw badRequest(
            Text::tr("“%1” is not an amount, or is not written like the others.").arg(shortened(cell, 40)));
    }
    whole.removeIf(isMark);
    return Amount::parse((whole.isEmpty() || whole == u"-" ? whole + u'0' : whole)
                         + (parts.value(1).isEmpty() ? QString() : u'.' + parts.last()));
}

std::optional<DateOrder> dateOrderShownBy(const QString& cell) {
    const std::optional<WrittenTime> written = cell.size() > 4 && cell.at(4) == u'-' ? std::nullopt : splitTime(cell);
    if (!written || written->yearFirst || (written->numbers[0] > 12) == (written->numbers[1] > 12)) {
        return std::nullopt;
    }
    return written->numbers[0] > 12 ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

Instant timeIn(const QString& cell, const TimeStyle& style) {
    return instantOf(dateTimeIn(cell, style));
}

QDate dateIn(const QString& cell, const TimeStyle& style) {
    return dateTimeIn(cell, style).date();
}

QString intactId(const QString& cell) {
    static const QRegularExpression mangled(R"(^\d(?:[.,]\d+)?[Ee]\+\d+$)");
    if (cell.contains(u'+') && cell.contains(mangled)) {
        throw Failure(Problem::BadKey, Text::tr("A spreadsheet has rounded this id to “%1”, and its digits are lost. "
                                                "Export it again with this column as text.")
                                           .arg(cell));
    }
    return cell;
}

} // namespace oncebook
