#include "scenarios/drill_report.h"

#include <QLocale>

namespace oncebook {

namespace {

QString element(const char* tag, const QString& text, const QString& attributes = {}) {
    return QString("<%1%2>%3</%1>").arg(tag, attributes, text.toHtmlEscaped().replace(u'\n', "<br>"));
}

QString verdictStyle(bool passed) {
    return passed ? R"( style="color:#177545; font-weight:bold")" : R"( style="color:#be272d; font-weight:bold")";
}

QString matrixRow(const DrillRow& row, const QString& owner) {
    QStringList trace;
    for (const DrillEffect& effect : row.trace) {
        trace << effect.id + " · " + localTime(effect.at).toString("HH:mm:ss.zzz") + " · " + effect.ref;
    }
    return "<tr>" + element("td", drillCaseText(row.which)) + element("td", drillCountsText(row.expected))
           + element("td", drillCountsText(row.actual))
           + element("td", trace.isEmpty() ? Text::tr("Nothing arrived") : trace.join(u'\n')) + element("td", owner)
           + element("td", drillVerdictText(row.passed), verdictStyle(row.passed)) + "</tr>\n";
}

} // namespace

QString drillCaseText(DrillCase which) {
    switch (which) {
    case DrillCase::Twice:
        return Text::tr("The same event, twice");
    case DrillCase::Parallel:
        return Text::tr("The same event, eight times at once");
    case DrillCase::TwiceInOneInput:
        return Text::tr("The same row twice in one input");
    case DrillCase::ManualRerun:
        return Text::tr("Finished work is re-run by hand");
    case DrillCase::LostReply:
        return Text::tr("The reply is lost, and it is retried twice");
    case DrillCase::PartialBatch:
        return Text::tr("One of three rows fails, and the batch runs again");
    case DrillCase::Correction:
        return Text::tr("The same key comes with another amount");
    case DrillCase::MissingKey:
        return Text::tr("An event has no key");
    case DrillCase::LostHistory:
        return Text::tr("The ledger's history is lost");
    }
    return {};
}

QString drillCountsText(const std::vector<int>& counts) {
    QStringList texts;
    for (const int count : counts) {
        texts << QString::number(count);
    }
    return texts.join(", ");
}

QString drillVerdictText(bool passed) {
    return passed ? Text::tr("Passed") : Text::tr("Not passed");
}

QString drillReportHtml(const DrillResult& result) {
    const QString title = Text::tr("Acceptance drill");
    const QDateTime at = localTime(result.at);
    QString html =
        QString(R"(<!DOCTYPE html><html lang="%1"><head><meta charset="utf-8">)").arg(QLocale().bcp47Name())
        + element("title", title)
        + "<style>body { font-family: sans-serif; color: #1b2029 } th { background: #f0f2f5; text-align: left "
          "}</style></head><body>\n"
        + element("h1", title) + element("h2", drillVerdictText(result.passed), verdictStyle(result.passed))
        + element("p", Text::tr("Tried: %1").arg(result.subject.isEmpty() ? "Oncebook" : result.subject) + u'\n'
                           + QLocale().toString(at, QLocale::ShortFormat) + u' ' + at.timeZoneAbbreviation())
        + element("p", Text::tr("The numbers are effects for each order, as a stand-in target counted them. No live "
                                "flow was involved."))
        + R"(<table width="100%" border="1" cellspacing="0" cellpadding="6" style="border-collapse:collapse; border-color:#b9bfc9"><tr>)";
    for (const QString& heading : {Text::tr("Case"), Text::tr("Expected"), Text::tr("Actual"),
                                   Text::tr("External trace"), Text::tr("Owner"), Text::tr("Verdict")}) {
        html += element("th", heading);
    }
    html += "</tr>\n";
    for (const DrillRow& row : result.rows) {
        html += matrixRow(row, result.owner);
    }
    return html + "</table></body></html>\n";
}

} // namespace oncebook
