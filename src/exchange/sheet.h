#pragma once

#include "core/failure.h"

#include <functional>

/// The one reader behind import, reconcile and the key check: CSV, TSV, XLSX, JSON Lines and SQLite, as rows of text.
namespace oncebook {

namespace limits {
constexpr qint64 fileBytes = qint64{4} << 30;
constexpr qint64 unzippedBytes = qint64{2} << 30;
constexpr qint64 sharedTextBytes = qint64{256} << 20;
constexpr qsizetype rowBytes = qsizetype{4} << 20;
constexpr qsizetype columns = 2000;
} // namespace limits

struct SheetFile {
    QString path;
    QString encoding; ///< UTF-8, when empty; a byte order mark overrules it
    QString sheet;    ///< or table; needed only where there are several
};

struct SheetRow {
    qint64 number = 0; ///< as a spreadsheet shows it
    QStringList cells;
};

/// Returns whether to go on.
using RowVisitor = std::function<bool(const SheetRow&)>;

/// Empty for a format that has none.
QStringList sheetsOf(const QString& path);
/// Every row that is not empty, titles and the header among them.
void readRows(const SheetFile& file, const RowVisitor& visit);

/// The formats, for `readRows`.
void readDelimited(const SheetFile& file, const RowVisitor& visit);
void readJsonLines(const SheetFile& file, const RowVisitor& visit);
void readWorkbook(const SheetFile& file, const RowVisitor& visit);
QStringList workbookSheets(const QString& path);
/// What to add to a workbook's serial dates, which some count from 1904.
int serialDateOffset(const QString& path);
/// Hands over the file as UTF-8, a piece at a time, until `take` returns false.
void readText(const SheetFile& file, const std::function<bool(const QByteArray&)>& take);
/// The one that `wanted` names, or the only one.
qsizetype chooseSheet(const QStringList& sheets, const QString& wanted);

} // namespace oncebook
