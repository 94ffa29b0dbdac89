#include "core/key.h"

#include "core/failure.h"
#include "core/limits.h"

#include <QRegularExpression>

namespace oncebook {

namespace {

Failure badKey(const QString& message) {
    return {Problem::BadKey, message};
}

/// Characters that would make two keys look like one, and the mark that a failed decoding leaves.
bool isUnseen(QChar c) {
    const char16_t code = c.unicode();
    return c.category() == QChar::Other_Control || code == 0x200B || code == 0x200E || code == 0x200F
           || (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF
           || code == 0xFFFD;
}

/// What a template prints for a missing value. `null` and `None` are words too, so they count only where they end a
/// part.
QString templateLeftover(const QString& part) {
    static const QRegularExpression leftover(
        R"(\{\{.*\}\}|\[object Object\]|(?<![\p{L}\p{N}])(?:(?:undefined|NaN)(?![\p{L}\p{N}])|(?:null|None)(?=$|\|)))");
    return leftover.match(part).captured();
}

QString checkedPart(const QString& given) {
    const QString trimmed = given.trimmed();
    if (trimmed.isEmpty()) {
        throw badKey(Text::tr("The key, or a part of it, is blank."));
    }
    // Composing never shrinks text this much, so there is no need to look any closer.
    if (trimmed.size() > limits::keyLength * 8) {
        throw badKey(Text::tr("The key is longer than %1 characters.").arg(limits::keyLength));
    }
    const QString part = trimmed.normalized(QString::NormalizationForm_C);
    if (const auto* unseen = std::ranges::find_if(part, isUnseen); unseen != part.end()) {
        throw badKey(Text::tr("The key holds a control, invisible or undecodable character (U+%1).")
                         .arg(QString::number(unseen->unicode(), 16).toUpper().rightJustified(4, u'0')));
    }
    if (const QString leftover = templateLeftover(part); !leftover.isEmpty()) {
        throw badKey(Text::tr("The key holds “%1”, which a template leaves where a value is missing.")
                         .arg(shortened(leftover, 60)));
    }
    return part;
}

Key withinLength(QString text) {
    if (std::ranges::count_if(std::as_const(text), [](QChar c) { return !c.isLowSurrogate(); }) > limits::keyLength) {
        throw badKey(Text::tr("The key is longer than %1 characters.").arg(limits::keyLength));
    }
    return Key::trusted(std::move(text));
}

QString partOf(const Json& json) {
    if (json.type != Json::Type::String && !json.isInteger()) {
        throw badKey(Text::tr("A key is a string, a whole number or a list of those, and %1 is not.")
                         .arg(shortened(json.display(), 40)));
    }
    return json.text;
}

} // namespace

Key Key::parse(const QString& text) {
    return withinLength(checkedPart(text));
}

Key Key::fromParts(const QStringList& parts) {
    if (parts.isEmpty()) {
        return parse({});
    }
    QStringList escaped;
    for (const QString& part : parts) {
        escaped << checkedPart(part).replace(u'\\', "\\\\").replace(u'|', "\\|");
    }
    return withinLength(escaped.join(u'|'));
}

Key Key::fromJson(const Json& json) {
    if (json.type != Json::Type::Array) {
        return parse(partOf(json));
    }
    QStringList parts;
    for (const Json& part : json.children) {
        parts << partOf(part);
    }
    return fromParts(parts);
}

Key Key::trusted(QString text) {
    Key key;
    key.m_text = std::move(text);
    return key;
}

} // namespace oncebook
