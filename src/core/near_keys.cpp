#include "core/near_keys.h"

#include "core/text.h"

#include <QRegularExpression>

namespace oncebook {

namespace {

QString longestMatch(const QRegularExpression& pattern, const QString& text) {
    QString longest;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        longest = match.capturedLength() > longest.size() ? match.captured() : longest;
    }
    return longest;
}

QString lettersAndDigits(const QString& key) {
    return folded(key).removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

} // namespace

QString keyCore(const QString& key) {
    static const QRegularExpression digits(R"([1-9]\d{2,})");
    static const QRegularExpression word(R"([\p{L}\p{N}]+)");
    const QString number = longestMatch(digits, key);
    return number.isEmpty() ? longestMatch(word, key) : number;
}

QStringList likelyTypos(const QString& key) {
    // In pairs, with the Cyrillic letters that share a shape with Latin ones.
    static const QString lookAlikes = "O00Ol11lI11IАAAАВBBВЕEEЕКKKКМMMМНHHНОOOОРPPРСCCСТTTТХXXХ";
    QStringList typos{key.toUpper(), key.toLower()};
    for (qsizetype i = 0; i < key.size(); ++i) {
        if (key.at(i).isSurrogate()) {
            continue;
        }
        typos << QString(key).remove(i, 1) << QString(key).insert(i, key.at(i));
        if (i > 0 && !key.at(i - 1).isSurrogate()) {
            typos << QString(key).remove(i, 1).insert(i - 1, key.at(i));
        }
        for (qsizetype pair = 0; pair < lookAlikes.size(); pair += 2) {
            if (key.at(i) == lookAlikes.at(pair)) {
                typos << QString(key).replace(i, 1, lookAlikes.at(pair + 1));
            }
        }
    }
    typos.removeIf([](const QString& typo) { return typo.trimmed().isEmpty(); });
    return typos;
}

bool looksLike(const QString& typed, const QString& stored) {
    const QString a = lettersAndDigits(typed);
    const QString b = lettersAndDigits(stored);
    return (!a.isEmpty() && !b.isEmpty() && (a.contains(b) || b.contains(a))) || keyCore(typed) == keyCore(stored)
           || likelyTypos(typed).contains(stored);
}

} // namespace oncebook
