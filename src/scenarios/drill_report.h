#pragma once

#include "scenarios/drill.h"

/// A drill's acceptance matrix, in the language that is in use.
namespace oncebook {

QString drillCaseText(DrillCase which);
/// "1", or "1, 1, 1" for a case of several orders.
QString drillCountsText(const std::vector<int>& counts);
QString drillVerdictText(bool passed);

/// A page that needs nothing else, in the HTML that QTextDocument can also print.
QString drillReportHtml(const DrillResult& result);

} // namespace oncebook
