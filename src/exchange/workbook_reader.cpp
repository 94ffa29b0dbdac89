#include "exchange/sheet.h"
#include "exchange/zip_part.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace oncebook {

namespace {

constexpr int daysFrom1900To1904 = 1462;
/// Excel keeps no more of a number.
constexpr int significantDigits = 15;

/// Calls `onElement` at each opening tag of one part of the archive, until it returns false.
void readPart(const QString& path, const QString& name, qint64 limit,
              const std::function<bool(QXmlStreamReader&)>& onElement) {
    ZipPart part(path, name);
    if (!part.isOpen()) {
        throw badRequest(Text::tr("%1 is not an .xlsx workbook, or is damaged.").arg(path));
    }
    if (std::cmp_greater(part.bytesLeft(), limit)) {
        throw Failure(Problem::TooLarge,
                      Text::tr("Unzipped, a part of %1 is larger than the limit of %2 bytes.").arg(path).arg(limit));
    }
    QXmlStreamReader xml(&part);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && !onElement(xml)) {
            return;
        }
    }
    if (xml.hasError()) {
        throw badRequest(Text::tr("%1 is not an .xlsx workbook, or is damaged.").arg(path));
    }
}

struct WorkbookParts {
    QStringList sheetNames;
    QStringList sheetParts;
    QString sharedStrings;
    bool from1904 = false;
};

WorkbookParts partsOf(const QString& path) {
    WorkbookParts parts;
    std::map<QString, QString> targets;
    readPart(path, "xl/_rels/workbook.xml.rels", limits::rowBytes, [&](const QXmlStreamReader& xml) {
        const QString target = xml.attributes().value("Target").toString();
        const QString& part = targets[xml.attributes().value("Id").toString()] =
            target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
        if (xml.attributes().value("Type").endsWith(u"/sharedStrings")) {
            parts.sharedStrings = part;
        }
        return true;
    });
    readPart(path, "xl/workbook.xml", limits::rowBytes, [&](const QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        parts.from1904 =
            parts.from1904 || attributes.value("date1904") == u"1" || attributes.value("date1904") == u"true";
        const auto id = std::ranges::find(attributes, u"id", &QXmlStreamAttribute::name);
        if (xml.name() == u"sheet" && id != attributes.end() && !attributes.value("state").endsWith(u"idden")) {
            parts.sheetNames << attributes.value("name").toString();
            parts.sheetParts << targets[id->value().toString()];
        }
        return true;
    });
    return parts;
}

/// The text inside the current element, less phonetic hints and formulas.
QString textInside(QXmlStreamReader& xml) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString text;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"t" || xml.name() == u"v") {
            QString piece = xml.readElementText();
            for (QRegularExpressionMatch match; piece.contains(u"_x") && (match = escape.match(piece)).hasMatch();
                 piece.remove(0, match.capturedEnd())) {
                text += piece.left(match.capturedStart()) + QChar(match.captured(1).toUShort(nullptr, 16));
            }
            text += piece;
        } else if (xml.name() == u"r" || xml.name() == u"is") {
            text += textInside(xml);
        } else {
            xml.skipCurrentElement();
        }
    }
    return text;
}

/// A number as Excel shows it in full. One too long for Excel has lost digits, and is written so that this shows.
QString numberText(const QString& stored) {
    const double value = stored.toDouble();
    if (stored.isEmpty()) {
        return stored;
    }
    const QString text = QString::number(value, 'G', significantDigits);
    // A fourth place keeps 1.234 from being taken for a number with a thousands separator.
    return text.size() > 4 && text.at(text.size() - 4) == u'.' ? text + u'0' : text;
}

qsizetype columnOf(QStringView reference) {
    qsizetype column = 0;
    for (const QChar c : reference.left(3)) {
        column = c.isUpper() ? (column * 26) + (c.unicode() - u'A' + 1) : column;
    }
    return column - 1;
}

QStringList cellsOfRow(QXmlStreamReader& xml, const QByteArray& shared, const std::vector<qsizetype>& starts) {
    QStringList cells;
    while (xml.readNextStartElement()) {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QStringView type = attributes.value("t");
        const qsizetype column = std::max(cells.size(), columnOf(attributes.value("r")));
        QString text = textInside(xml);
        if (const size_t index = text.toUInt(); type == u"s" && index + 1 < starts.size()) {
            text = QString::fromUtf8(shared.constData() + starts[index], starts[index + 1] - starts[index]);
        } else if (type.isEmpty() || type == u"n") {
            text = numberText(text);
        }
        if (!text.isEmpty()) {
            cells.resize(column);
        }
        if (!text.isEmpty() || !attributes.hasAttribute("r")) {
            cells << text;
        }
    }
    return cells;
}

} // namespace

QStringList workbookSheets(const QString& path) {
    return partsOf(path).sheetNames;
}

int serialDateOffset(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(2) == "PK" && partsOf(path).from1904 ? daysFrom1900To1904 : 0;
}

void readWorkbook(const SheetFile& file, const RowVisitor& visit) {
    const WorkbookParts parts = partsOf(file.path);
    const QString sheet = parts.sheetParts.at(chooseSheet(parts.sheetNames, file.sheet));
    // In one piece, which takes a third of the memory of as many strings.
    QByteArray shared;
    std::vector<qsizetype> starts{0};
    if (!parts.sharedStrings.isEmpty()) {
        readPart(file.path, parts.sharedStrings, limits::sharedTextBytes, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                starts.push_back(shared.append(textInside(xml).toUtf8()).size());
            }
            return true;
        });
    }
    qint64 number = 0;
    readPart(file.path, sheet, limits::unzippedBytes, [&](QXmlStreamReader& xml) {
        if (xml.name() != u"row") {
            return true;
        }
        number = std::max(number + 1, xml.attributes().value("r").toLongLong());
        return visit({.number = number, .cells = cellsOfRow(xml, shared, starts)});
    });
}

} // namespace oncebook
