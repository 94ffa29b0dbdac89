#pragma once

#include "core/money.h"

/// Amounts, times and ids as people and spreadsheets write them. Each throws a Failure that names the cause.
namespace oncebook {

enum class DecimalMark { Point, Comma };
constexpr auto namesOf(DecimalMark) {
    return names("point", "comma");
}

enum class DateOrder { DayFirst, MonthFirst };
constexpr auto namesOf(DateOrder) {
    return names("day_first", "month_first");
}

/// What one value proves about its column, if anything.
std::optional<DecimalMark> decimalMarkShownBy(const QString& cell, const QString& currency);
std::optional<DateOrder> dateOrderShownBy(const QString& cell);

Amount amountIn(const QString& cell, std::optional<DecimalMark> mark);

struct TimeStyle {
    std::optional<DateOrder> order;
    QTimeZone zone; ///< for a time that names none
    int serialOffset = 0;
};
Instant timeIn(const QString& cell, const TimeStyle& style);
QDate dateIn(const QString& cell, const TimeStyle& style);

/// Refuses an id that a spreadsheet has turned into a rounded number.
QString intactId(const QString& cell);

} // namespace oncebook
