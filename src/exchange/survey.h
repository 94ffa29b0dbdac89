#pragma once

#include "exchange/mapped_sheet.h"

namespace oncebook {

struct SurveyedColumn {
    QString heading;
    QStringList values; ///< the different ones, as far as they were gathered
    bool hasMoreValues = false;
};

/// What a person needs to see of a file in order to map it.
struct SheetSurvey {
    Mapping mapping; ///< with every column that mapped itself filled in
    std::vector<SurveyedColumn> columns;
};

/// Gathers up to 40 values for each column, from the first 100,000 rows.
SheetSurvey surveySheet(const QString& path, const Mapping& mapping, const Progress& progress);

} // namespace oncebook
