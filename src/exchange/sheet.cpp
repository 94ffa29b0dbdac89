#include "exchange/sheet.h"

#include "store/foreign_table.h"

#include <QFile>
#include <QStringDecoder>
#include <QStringEncoder>

namespace oncebook {

namespace {

enum class Format { Text, Workbook, Sqlite };
constexpr qint64 pieceBytes = qint64{64} * 1024;

void openForReading(QFile& file) {
    if (!file.open(QIODevice::ReadOnly)) {
        throw badRequest(Text::tr("Cannot read %1: %2").arg(file.fileName(), file.errorString()));
    }
    // It is read more than once, so that nothing is applied before all of it has been checked.
    if (file.isSequential()) {
        throw badRequest(Text::tr("%1 is a pipe or a device. Save it as a file first.").arg(file.fileName()));
    }
    if (file.size() > limits::fileBytes) {
        throw Failure(Problem::TooLarge,
                      Text::tr("%1 is larger than the limit of %2 bytes.").arg(file.fileName()).arg(limits::fileBytes));
    }
}

Format formatOf(const QString& path) {
    QFile file(path);
    openForReading(file);
    const QByteArray start = file.read(16);
    if (start.startsWith("\xD0\xCF\x11\xE0")) {
        throw badRequest(
            Text::tr("%1 is an old .xls workbook, or has a password. Save it as .xlsx without one.").arg(path));
    }
    if (start.startsWith("PK\x03\x04")) {
        return Format::Workbook;
    }
    return start.startsWith("SQLite format 3") ? Format::Sqlite : Format::Text;
}

} // namespace

void readText(const SheetFile& file, const std::function<bool(const QByteArray&)>& take) {
    QFile input(file.path);
    openForReading(input);
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(input.peek(4));
    const QByteArray chosen = file.encoding.isEmpty() ? QByteArray("UTF-8") : file.encoding.toLatin1();
    const QByteArray name = marked ? QByteArray(QStringConverter::nameForEncoding(*marked)) : chosen;
    QStringDecoder decoder(name.constData());
    if (!decoder.isValid()) {
        throw badRequest(
            Text::tr("“%1” is not an encoding. Excel saves Korean as windows-949, and Russian as windows-1251.")
                .arg(file.encoding));
    }
    for (bool last = false; !last;) {
        const QByteArray piece = input.read(pieceBytes);
        if (input.error() != QFile::NoError) {
            throw badRequest(Text::tr("Cannot read %1: %2").arg(file.path, input.errorString()));
        }
        last = piece.isEmpty();
        // A last line end also shows up a character that was cut short.
        const QString text = decoder.decode(last ? QByteArray(QStringEncoder(name.constData()).encode(u"\n")) : piece);
        if (decoder.hasError() || text.contains(QChar::Null)) {
            throw badRequest(Text::tr("%1 is not %2 text. Choose its encoding (--encoding): Excel saves Korean as "
                                      "windows-949, and Russian as windows-1251.")
                                 .arg(file.path, name));
        }
        last = !take(text.toUtf8()) || last;
    }
}

qsizetype chooseSheet(const QStringList& sheets, const QString& wanted) {
    const auto found =
        std::ranges::find(sheets, folded(wanted.trimmed()), [](const QString& name) { return folded(name.trimmed()); });
    if (wanted.isEmpty() ? sheets.size() != 1 : found == sheets.end()) {
        throw badRequest(Text::tr("Choose a sheet or table (--sheet). This file has: %1.").arg(sheets.join(", ")));
    }
    return wanted.isEmpty() ? 0 : found - sheets.begin();
}

QStringList sheetsOf(const QString& path) {
    const Format format = formatOf(path);
    if (format == Format::Workbook) {
        return workbookSheets(path);
    }
    return format == Format::Sqlite ? foreignTables(path) : QStringList();
}

void readRows(const SheetFile& file, const RowVisitor& visit) {
    const RowVisitor unlessEmpty = [&visit](const SheetRow& row) {
        return std::ranges::all_of(row.cells, [](const QString& cell) { return QStringView(cell).trimmed().isEmpty(); })
               || visit(row);
    };
    const Format format = formatOf(file.path);
    if (format == Format::Workbook) {
        readWorkbook(file, unlessEmpty);
    } else if (format == Format::Sqlite) {
        const QStringList tables = foreignTables(file.path);
        qint64 number = 0;
        readForeignTable(file.path, tables.at(chooseSheet(tables, file.sheet)),
                         [&](const QStringList& cells) { return unlessEmpty({number++, cells}); });
    } else {
        QByteArray start;
        readText(file, [&start](const QByteArray& piece) { return (start = piece.trimmed()).isEmpty(); });
        if (start.startsWith("[{") || start.simplified().startsWith("[ {")) {
            throw badRequest(Text::tr("This is one JSON list. Save it as JSON Lines: one object on each line."));
        }
        (start.startsWith('{') ? readJsonLines : readDelimited)(file, unlessEmpty);
    }
}

} // namespace oncebook
