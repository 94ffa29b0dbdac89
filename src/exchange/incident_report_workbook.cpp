#include "exchange/incident_report.h"

#include <QFile>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace oncebook {

namespace {

constexpr const char* reportSheet = "Oncebook";

class ReportSheet {
public:
    explicit ReportSheet(lxw_workbook* book)
        : m_book(book), m_sheet(workbook_add_worksheet(book, reportSheet)), m_bold(workbook_add_format(book)) {
        format_set_bold(m_bold);
        worksheet_set_column(m_sheet, 0, 0, 30, nullptr);
        worksheet_set_column(m_sheet, 1, 6, 18, nullptr);
        worksheet_fit_to_pages(m_sheet, 1, 0);
    }

    void writeLine(const QStringList& texts, bool bold) {
        for (lxw_col_t column = 0; const QString& text : texts) {
            worksheet_write_string(m_sheet, m_row, column++, text.toUtf8().constData(), bold ? m_bold : nullptr);
        }
        ++m_row;
    }

    void write(const ReportTable& table) {
        ++m_row;
        writeLine({table.title}, true);
        writeLine(table.headings, true);
        const lxw_row_t first = m_row;
        for (const std::vector<ReportCell>& row : table.rows) {
            for (lxw_col_t column = 0; const ReportCell& cell : row) {
                // A spreadsheet's numbers hold fifteen digits, so a longer amount stays text, and exact.
                if (!cell.number.isEmpty() && QString(cell.number).remove(u'.').remove(u'-').size() <= 15) {
                    worksheet_write_number(m_sheet, m_row, column, cell.number.toDouble(), nullptr);
                } else {
                    worksheet_write_string(m_sheet, m_row, column, cell.text.toUtf8().constData(), nullptr);
                }
                ++column;
            }
            ++m_row;
        }
        if (table.isChart && !table.rows.empty()) {
            addChart(table, first, m_row - 1);
        }
        if (!table.note.isEmpty()) {
            writeLine({table.note}, false);
        }
    }

private:
    void addChart(const ReportTable& table, lxw_row_t first, lxw_row_t last) {
        constexpr lxw_row_t chartRows = 16;
        lxw_chart* chart = workbook_add_chart(m_book, LXW_CHART_BAR_STACKED);
        for (auto column = static_cast<lxw_col_t>(kindColors.size()); column > 0; --column) {
            lxw_chart_series* series = chart_add_series(chart, nullptr, nullptr);
            chart_series_set_categories(series, reportSheet, first, 0, last, 0);
            chart_series_set_values(series, reportSheet, first, column, last, column);
            chart_series_set_name_range(series, reportSheet, first - 1, column);
            lxw_chart_fill fill{.color = kindColors.at(column - 1)};
            chart_series_set_fill(series, &fill);
        }
        chart_title_set_name(chart, table.title.toUtf8().constData());
        chart_axis_set_reverse(chart->y_axis);
        lxw_chart_options options{.x_scale = 1.4};
        worksheet_insert_chart_opt(m_sheet, m_row + 1, 0, chart, &options);
        m_row += chartRows;
    }

    lxw_workbook* m_book;
    lxw_worksheet* m_sheet;
    lxw_format* m_bold;
    lxw_row_t m_row = 0;
};

} // namespace

QByteArray IncidentReport::workbook() const {
    const QTemporaryDir folder;
    QFile file(folder.filePath("report"));
    lxw_workbook* book = workbook_new(file.fileName().toUtf8().constData());
    ReportSheet sheet(book);
    sheet.writeLine({title}, true);
    for (const QString& line : lead) {
        sheet.writeLine({line}, false);
    }
    for (const ReportTable& table : tables) {
        sheet.write(table);
    }
    if (const lxw_error error = workbook_close(book); error != LXW_NO_ERROR || !file.open(QIODevice::ReadOnly)) {
        throw Failure(Problem::Storage, Text::tr("Cannot write %1: %2").arg(file.fileName(), lxw_strerror(error)));
    }
    return file.readAll();
}

} // namespace oncebook
