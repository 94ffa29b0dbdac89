#include "core/row_identity.h"

#include "core/key_rule.h"
#include "core/payload_diff.h"
#include "core/payload_fields.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace oncebook {

namespace {

// Digests are stored as keys, so this form never changes.
void appendCanonical(QByteArray& out, const Json& json, const QString& path, const QStringList& except) {
    if (json.type == Json::Type::String) {
        appendJsonString(out, json.text);
        return;
    }
    if (!json.isContainer()) {
        out += (json.type == Json::Type::Number ? canonicalNumber(json.text) : json.text).toLatin1();
        return;
    }
    const bool isObject = json.type == Json::Type::Object;
    std::vector<const Json*> children;
    children.reserve(json.children.size());
    for (const Json& child : json.children) {
        children.push_back(&child);
    }
    if (isObject) {
        std::ranges::sort(children, {}, [](const Json* child) -> const QString& { return child->name; });
    }
    out += json.raw.front();
    for (const Json* child : children) {
        const QString inner = isObject && !except.isEmpty() ? path + u'.' + child->name : path;
        if (isObject && except.contains(inner.mid(1))) {
            continue;
        }
        appendJsonString(out, child->name);
        appendCanonical(out, *child, inner, except);
        out += ',';
    }
    out += json.raw.back();
}

} // namespace

QString rowDigest(const Json& row, const QStringList& fields, const QStringList& except) {
    QByteArray canonical;
    if (fields.isEmpty()) {
        appendCanonical(canonical, row, {}, except);
    }
    for (const QString& field : fields) {
        const std::vector<const Json*> found = fieldNodes(row, field);
        // Otherwise a mistyped name would make every row a repeat of the first.
        if (found.empty()) {
            throw badRequest(Text::tr("“%1” is missing.").arg(field));
        }
        for (const Json* node : found) {
            appendCanonical(canonical += ',', *node, {}, {});
        }
        canonical += ';';
    }
    return "sha256:"
           + QString::fromLatin1(QCryptographicHash::hash(canonical, QCryptographicHash::Sha256).toHex().left(32));
}

Key rowKey(const Json& row, const QStringList& fields, const QStringList& except) {
    if (fields.isEmpty()) {
        return row.isContainer() ? Key::trusted(rowDigest(row, {}, except)) : Key::fromJson(row);
    }
    QStringList parts;
    for (const QString& field : fields) {
        parts << keyPartAt(row, field);
    }
    return parts.size() == 1 ? Key::parse(parts.first()) : Key::fromParts(parts);
}

Amount placeOfNumber(const QString& text) {
    static const QRegularExpression shape(R"(^-?[0-9]{1,40}(?:\.[0-9]{1,18})?\z)");
    if (!shape.match(text).hasMatch()) {
        throw badRequest(Text::tr("“%1” is not a number.").arg(shortened(text, 40)));
    }
    return Amount::trusted(text);
}

Amount placeOfTime(const QString& text) {
    static const QRegularExpression shape(
        R"(^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(\.\d{1,9})?(Z|[+-]\d\d:?\d\d)?)?\z)");
    const QRegularExpressionMatch match = shape.match(text);
    const QDateTime time =
        QDateTime::fromString(match.captured(1) + u'T' + (match.hasCaptured(2) ? match.captured(2) : "00:00")
                                  + (match.hasCaptured(4) ? match.captured(4) : "Z"),
                              Qt::ISODate);
    if (!time.isValid()) {
        throw badRequest(Text::tr("“%1” is not a time such as 2027-01-02T09:00:00Z.").arg(shortened(text, 40)));
    }
    // Databases give microseconds, and two rows within one millisecond are still in order.
    return Amount::trusted(QString::number(time.toSecsSinceEpoch())) + Amount::trusted(u'0' + match.captured(3));
}

} // namespace oncebook
