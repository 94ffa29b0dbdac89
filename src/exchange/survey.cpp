#include "exchange/survey.h"

namespace oncebook {

namespace {
constexpr qsizetype valuesGathered = 40;
constexpr qint64 rowsSurveyed = 100'000;
} // namespace

SheetSurvey surveySheet(const QString& path, const Mapping& mapping, const Progress& progress) {
    Mapping keepingAll = mapping;
    keepingAll.leaveOut.clear();
    const MappedSheet sheet(path, keepingAll);
    SheetSurvey survey{.mapping = sheet.mapping()};
    survey.mapping.leaveOut = mapping.leaveOut;
    for (const QString& heading : sheet.headings()) {
        survey.columns.push_back({.heading = heading});
    }
    qint64 rows = 0;
    sheet.forEachRow(
        [&](const SheetRow& row) {
            for (qsizetype i = 0; SurveyedColumn& column : survey.columns) {
                const QString value = row.cells.value(i++).trimmed();
                if (!column.hasMoreValues && !column.values.contains(value)) {
                    column.values << value;
                    column.hasMoreValues = column.values.size() > valuesGathered;
                }
            }
            return ++rows < rowsSurveyed;
        },
        progress);
    return survey;
}

} // namespace oncebook
