#include "core/json.h"
#include "exchange/sheet.h"

namespace oncebook {

namespace {

/// Lines need not all have the same members, so the header is made from this many.
constexpr qint64 linesSampled = 5000;

void forEachObject(const SheetFile& file, const std::function<bool(qint64 line, const Json&)>& visit) {
    QByteArray rest;
    qint64 number = 0;
    readText(file, [&](const QByteArray& text) {
        QByteArrayList lines = QByteArray(rest + text).replace("\r\n", "\n").split('\n');
        rest = lines.takeLast();
        if (rest.size() > limits::rowBytes) {
            throw badRequest(Text::tr("Row %1 has a quote that is never closed, or is longer than %2 bytes.")
                                 .arg(number + 1)
                                 .arg(limits::rowBytes));
        }
        for (const QByteArray& line : std::as_const(lines)) {
            // A lone carriage return ends a line too.
            for (const QByteArray& object : line.trimmed().split('\r')) {
                ++number;
                std::optional<JsonDocument> document;
                try {
                    if (!object.isEmpty() && document.emplace(object).root().type != Json::Type::Object) {
                        throw badRequest(Text::tr("This must be a JSON object."));
                    }
                } catch (const Failure& failure) {
                    throw failure.at(Text::tr("Row %1").arg(number));
                }
                if (document && !visit(number, document->root())) {
                    return false;
                }
            }
        }
        return true;
    });
}

QString cellOf(const Json& member) {
    if (member.type == Json::Type::Null) {
        return {};
    }
    // These two hold JSON, whatever its type.
    return member.name == u"payload" || member.name == u"data" ? QString::fromUtf8(member.raw) : member.display();
}

} // namespace

void readJsonLines(const SheetFile& file, const RowVisitor& visit) {
    QStringList names;
    forEachObject(file, [&names](qint64 line, const Json& object) {
        for (const Json& member : object.children) {
            if (names.size() < limits::columns && !names.contains(member.name)) {
                names << member.name;
            }
        }
        return line < linesSampled;
    });
    if (!visit({.number = 0, .cells = names})) {
        return;
    }
    forEachObject(file, [&](qint64 line, const Json& object) {
        SheetRow row{.number = line, .cells = QStringList(names.size())};
        for (const Json& member : object.children) {
            if (const qsizetype column = names.indexOf(member.name); column >= 0) {
                row.cells[column] = cellOf(member);
            } else {
                row.cells << cellOf(member);
            }
        }
        return visit(row);
    });
}

} // namespace oncebook
