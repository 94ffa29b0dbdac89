#include "exchange/table_writer.h"

#include "core/json_form.h"
#include "core/spreadsheet_text.h"

#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace oncebook {

namespace {

class Output {
public:
    explicit Output(const QString& path) : m_file(path) {
        const bool opened = path.isEmpty() ? m_standard.open(stdout, QIODevice::WriteOnly)
                                           : m_file.open(QIODevice::WriteOnly)
                                                 && m_file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        check(opened);
    }

    void write(const QByteArray& bytes) { check(device().write(bytes) == bytes.size()); }
    void finish() { check(m_standard.isOpen() ? m_standard.flush() : m_file.commit()); }

private:
    QFileDevice& device() { return m_standard.isOpen() ? static_cast<QFileDevice&>(m_standard) : m_file; }
    void check(bool succeeded) {
        if (!succeeded) {
            throw Failure(Problem::Storage,
                          Text::tr("Cannot write %1: %2").arg(m_file.fileName(), device().errorString()));
        }
    }

    QSaveFile m_file;
    QFile m_standard;
};

class LineWriter : public TableWriter {
public:
    LineWriter(const ExportTarget& target, std::vector<ExportColumn> columns)
        : m_target(target), m_columns(std::move(columns)), m_output(target.path) {
        if (target.format == ExportFormat::Csv) {
            // Without the mark, Excel reads UTF-8 as the local code page.
            m_buffer = "\xEF\xBB\xBF";
            for (const ExportColumn& column : m_columns) {
                m_buffer.append(column.name).append(separator());
            }
            m_buffer.replace(m_buffer.size() - 1, 1, "\r\n");
        }
    }

    void write(std::span<const QString> cells) override {
        const bool isCsv = m_target.format == ExportFormat::Csv;
        for (size_t i = 0; i < cells.size(); ++i) {
            if (isCsv) {
                appendCsv(cells[i], m_columns[i].kind);
            } else {
                appendJson(cells[i], m_columns[i], i == 0);
            }
        }
        m_buffer.chop(1);
        m_buffer += isCsv ? "\r\n" : "}\n";
        if (m_buffer.size() > qsizetype{256} * 1024) {
            m_output.write(m_buffer);
            m_buffer.resize(0);
        }
    }

    void finish() override {
        m_output.write(m_buffer);
        m_output.finish();
    }

private:
    [[nodiscard]] char separator() const { return m_target.decimalComma ? ';' : ','; }

    void appendCsv(const QString& cell, CellKind kind) {
        const auto isPlain = [](QChar c) {
            return c.isLetterOrNumber() || c == u'-' || c == u'_' || c == u':' || c == u'.';
        };
        if (kind == CellKind::Decimal && m_target.decimalComma) {
            m_buffer += cell.toLatin1().replace('.', ',');
        } else if (kind == CellKind::Decimal || (!cell.startsWith(u'-') && std::ranges::all_of(cell, isPlain))) {
            m_buffer += cell.toUtf8();
        } else {
            m_buffer += quotedCell(cell).toUtf8();
        }
        m_buffer += separator();
    }

    void appendJson(const QString& cell, const ExportColumn& column, bool first) {
        m_buffer.append(first ? "{\"" : "\"").append(column.name).append("\":");
        if (cell.isEmpty()) {
            m_buffer += "null";
        }
        // In JSON a line end can only be white space.
        else if (column.kind == CellKind::Json || column.kind == CellKind::Count) {
            m_buffer += cell.toUtf8().replace('\n', ' ').replace('\r', ' ');
        } else {
            appendJsonString(m_buffer, cell);
        }
        m_buffer += ',';
    }

    ExportTarget m_target;
    std::vector<ExportColumn> m_columns;
    Output m_output;
    QByteArray m_buffer;
};

class WorkbookWriter : public TableWriter {
public:
    WorkbookWriter(const ExportTarget& target, std::vector<ExportColumn> columns)
        : m_columns(std::move(columns)), m_output(target.path) {
        lxw_workbook_options options{};
        options.constant_memory = LXW_TRUE;
        m_book.reset(workbook_new_opt(m_folder.filePath("book").toUtf8().constData(), &options));
        m_sheet = m_book ? workbook_add_worksheet(m_book.get(), nullptr) : nullptr;
        check(m_sheet != nullptr ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
        // Text format keeps an id intact even when somebody edits its cell.
        m_text = workbook_add_format(m_book.get());
        format_set_num_format(m_text, "@");
        worksheet_set_column(m_sheet, 0, static_cast<lxw_col_t>(m_columns.size() - 1), 20, nullptr);
        worksheet_freeze_panes(m_sheet, 1, 0);
        for (lxw_col_t column = 0; const ExportColumn& each : m_columns) {
            writeText(column++, each.name);
        }
    }

    void write(std::span<const QString> cells) override {
        checkFitsWorkbook(++m_row);
        for (lxw_col_t column = 0; const QString& cell : cells) {
            const CellKind kind = m_columns[column].kind;
            const bool isNumber = kind == CellKind::Count || kind == CellKind::Decimal;
            // As a number only if it reads back the same, so 10.50 and very long amounts are kept as they were given.
            if (isNumber && QString::number(cell.toDouble(), 'g', 15) == cell && cell.section(u'.', 1).size() != 3) {
                check(worksheet_write_number(m_sheet, m_row, column, cell.toDouble(), nullptr));
            } else if (column + 1U == cells.size() && kind == CellKind::Json) {
                writeRunningOn(column, cell);
            } else if (!cell.isEmpty()) {
                writeText(column, cell);
            }
            ++column;
        }
    }

    void finish() override {
        check(workbook_close(m_book.release()));
        QFile made(m_folder.filePath("book"));
        check(made.open(QIODevice::ReadOnly) ? LXW_NO_ERROR : LXW_ERROR_READING_TMPFILE);
        while (!made.atEnd()) {
            m_output.write(made.read(qint64{1} << 20));
        }
        m_output.finish();
    }

private:
    static void check(lxw_error error) {
        if (error != LXW_NO_ERROR) {
            throw Failure(
                Problem::Storage,
                Text::tr("The workbook cannot be written: %1 JSON Lines has no such limits.").arg(lxw_strerror(error)));
        }
    }

    void writeText(lxw_col_t column, QString text) {
        static const QRegularExpression looksEscaped("_(?=x[0-9A-Fa-f]{4}_)");
        if (text.contains(u"_x")) {
            text.replace(looksEscaped, "_x005F_");
        }
        check(worksheet_write_string(m_sheet, m_row, column, text.toUtf8().constData(), m_text));
    }

    void writeRunningOn(lxw_col_t column, QStringView text) {
        constexpr qsizetype perCell = 30'000;
        while (!text.isEmpty()) {
            const qsizetype length =
                text.size() <= perCell ? text.size() : perCell - (text.at(perCell).isLowSurrogate() ? 1 : 0);
            writeText(column++, text.first(length).toString());
            text = text.sliced(length);
        }
    }

    std::vector<ExportColumn> m_columns;
    Output m_output;
    QTemporaryDir m_folder;
    std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> m_book{nullptr, lxw_workbook_free};
    lxw_worksheet* m_sheet = nullptr;
    lxw_format* m_text = nullptr;
    lxw_row_t m_row = 0;
};

} // namespace

ExportFormat formatOfName(const QString& path) {
    return enumNamed<ExportFormat>(path.section(u'.', -1).toLower()).value_or(ExportFormat::Csv);
}

void checkFitsWorkbook(qint64 rows) {
    if (rows > workbookRows) {
        throw Failure(
            Problem::TooLarge,
            Text::tr("A workbook holds %1 rows. Narrow the filter, or choose CSV or JSON Lines.").arg(workbookRows));
    }
}

std::unique_ptr<TableWriter> TableWriter::open(const ExportTarget& target, std::vector<ExportColumn> columns) {
    if (target.format == ExportFormat::Xlsx) {
        return std::make_unique<WorkbookWriter>(target, std::move(columns));
    }
    return std::make_unique<LineWriter>(target, std::move(columns));
}

} // namespace oncebook
