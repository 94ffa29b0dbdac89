#include "support/workbook.h"

#include <xlsxwriter.h>

namespace oncebook::test {

void writeWorkbook(const QString& path, const std::vector<TestSheet>& sheets) {
    lxw_workbook* book = workbook_new(qPrintable(path));
    for (const TestSheet& each : sheets) {
        lxw_worksheet* sheet = workbook_add_worksheet(book, qUtf8Printable(each.name));
        for (lxw_row_t row = 0; row < each.rows.size(); ++row) {
            for (lxw_col_t column = 0; const QString& cell : each.rows[row]) {
                if (cell.startsWith(u'#')) {
                    worksheet_write_number(sheet, row, column++, cell.mid(1).toDouble(), nullptr);
                } else {
                    worksheet_write_string(sheet, row, column++, qUtf8Printable(cell), nullptr);
                }
            }
        }
    }
    if (workbook_close(book) != LXW_NO_ERROR) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

} // namespace oncebook::test
