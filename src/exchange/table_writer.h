#pragma once

#include "core/enum_names.h"

#include <memory>
#include <span>

namespace oncebook {

enum class ExportFormat { Csv, Xlsx, JsonLines };
constexpr auto namesOf(ExportFormat) {
    return names("csv", "xlsx", "jsonl");
}

/// By the ending of a file's name, and otherwise CSV.
ExportFormat formatOfName(const QString& path);

enum class CellKind {
    Text,
    Count,
    Decimal,
    Json, ///< in a workbook, the last such column runs on into further cells
};

struct ExportColumn {
    const char* name;
    CellKind kind = CellKind::Text;
};

struct ExportTarget {
    QString path; ///< standard output, when empty
    ExportFormat format = ExportFormat::Csv;
    /// Semicolons and decimal commas, as Excel expects of a CSV file in much of Europe.
    bool decimalComma = false;
};

/// Streams rows out. A file appears whole on `finish`, readable by its owner only, or not at all.
class TableWriter {
public:
    static std::unique_ptr<TableWriter> open(const ExportTarget& target, std::vector<ExportColumn> columns);

    TableWriter() = default;
    virtual ~TableWriter() = default;
    Q_DISABLE_COPY_MOVE(TableWriter)

    virtual void write(std::span<const QString> cells) = 0;
    virtual void finish() = 0;
};

constexpr qint64 workbookRows = 1'048'575;
void checkFitsWorkbook(qint64 rows);

} // namespace oncebook
