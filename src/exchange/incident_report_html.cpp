#include "exchange/incident_report.h"

#include <QLocale>

namespace oncebook {

namespace {

QString colorName(size_t kind) {
    return QString::asprintf("#%06x", kindColors.at(kind));
}

qint64 totalOfRow(const std::vector<ReportCell>& row) {
    return std::accumulate(row.begin() + 1, row.end(), qint64{0},
                           [](qint64 sum, const ReportCell& cell) { return sum + cell.number.toLongLong(); });
}

/// A bar made of a table's cells. The smallest count still gets a sliver, since that may be the one that escaped.
QString barOf(const std::vector<ReportCell>& row, qint64 longest) {
    QString cells;
    qint64 left = 100;
    for (size_t kind = kindColors.size(); kind-- > 0;) {
        if (const qint64 count = row.at(kind + 1).number.toLongLong(); count > 0) {
            const qint64 width = std::max<qint64>(2, count * 92 / longest);
            left -= width;
            cells += QString(R"(<td width="%1%" bgcolor="%2" style="font-size:7pt">&nbsp;</td>)")
                         .arg(width)
                         .arg(colorName(kind));
        }
    }
    return QString(
               R"(<td width="19%" valign="middle" class="line"><table width="100%" cellspacing="0" cellpadding="0"><tr>%1<td width="%2%" style="font-size:7pt">&nbsp;</td></tr></table></td>)")
        .arg(cells)
        .arg(left);
}

bool holdsFigures(const ReportTable& table) {
    return !table.rows.front().at(1).number.isEmpty();
}

const char* alignmentOf(const ReportTable& table, qsizetype column) {
    return holdsFigures(table) && column > 0 ? R"( align="right")" : R"( align="left")";
}

const char* widthOf(const ReportTable& table, qsizetype column) {
    if (table.isChart) {
        return R"( width="20%")";
    }
    return holdsFigures(table) && column == 0 ? R"( width="40%")" : "";
}

QString headingsHtml(const ReportTable& table) {
    QString html = "<thead><tr>";
    for (qsizetype column = 0; const QString& heading : table.headings) {
        html += QString("<th") + alignmentOf(table, column) + widthOf(table, column) + u'>';
        if (table.isChart && column > 0) {
            html += QString(R"(<span style="color:%1">■</span>&nbsp;)").arg(colorName(column - 1));
        }
        html += heading.toHtmlEscaped() + (table.isChart && column == 0 ? "</th><th></th>" : "</th>");
        ++column;
    }
    return html + "</tr></thead>\n";
}

QString tableHtml(const ReportTable& table) {
    QString html = "<h2>" + table.title.toHtmlEscaped() + "</h2>\n";
    if (table.rows.empty()) {
        return html + R"(<p class="note">)" + Text::tr("None in this period.").toHtmlEscaped() + "</p>\n";
    }
    html += R"(<table width="100%" cellspacing="0" cellpadding="4" style="border-collapse:collapse">)"
            + headingsHtml(table);
    const qint64 longest = table.isChart ? totalOfRow(std::ranges::max(table.rows, {}, totalOfRow)) : 0;
    for (const std::vector<ReportCell>& row : table.rows) {
        html += "<tr>";
        for (qsizetype column = 0; const ReportCell& cell : row) {
            html +=
                QString(R"(<td class="line"%1>)").arg(alignmentOf(table, column)) + cell.text.toHtmlEscaped() + "</td>";
            html += table.isChart && column == 0 ? barOf(row, longest) : QString();
            ++column;
        }
        html += "</tr>\n";
    }
    return html + "</table>\n"
           + (table.note.isEmpty() ? QString() : R"(<p class="note">)" + table.note.toHtmlEscaped() + "</p>\n");
}

} // namespace

QString IncidentReport::html() const {
    QString page =
        QString(R"(<!DOCTYPE html><html lang="%1"><head><meta charset="utf-8"><title>)").arg(QLocale().bcp47Name())
        + title.toHtmlEscaped()
        + "</title><style>body { font-family: sans-serif; font-size: 9pt; color: #1b2029; "
          "print-color-adjust: exact }"
          " h2 { margin-top: 18px; margin-bottom: 6px; break-after: avoid } th { background: #f0f2f5 } .line { "
          "border-bottom: 1px solid "
          "#dfe2e8 }"
          " .note { color: #586170; margin-top: 4px; margin-bottom: 0 }"
          " @media (min-width: 56em) { html { width: 50em; margin: auto } }</style></head><body>\n<h1>"
        + title.toHtmlEscaped() + "</h1>\n<p>" + lead.join(u'\n').toHtmlEscaped().replace(u'\n', "<br>") + "</p>\n";
    for (const ReportTable& table : tables) {
        page += tableHtml(table);
    }
    return page + "</body></html>\n";
}

} // namespace oncebook
