#include "net/secrets.h"

#include <QFile>

namespace oncebook {

namespace {
constexpr qint64 longestSecret = 16'384;

/// As JSON writers do that escape more than they must.
QByteArray withUnicodeEscapes(const QString& inJson, QStringView alsoEscaped, bool inUpperCase) {
    QByteArray out;
    for (const QChar each : inJson) {
        if (each.unicode() < 0x80 && !alsoEscaped.contains(each)) {
            out += each.toLatin1();
        } else {
            const QByteArray digits = QByteArray::number(each.unicode(), 16).rightJustified(4, '0');
            out += "\\u" + (inUpperCase ? digits.toUpper() : digits);
        }
    }
    return out;
}

} // namespace

QString Secrets::read(SecretSource source, const QString& name) {
    QByteArray bytes;
    if (source == SecretSource::Environment) {
        bytes = qgetenv(name.toLocal8Bit().constData());
    } else if (QFile file(name); file.open(QIODevice::ReadOnly)) {
        bytes = file.read(longestSecret);
    }
    // An editor may have put a byte order mark before it, and a line end after.
    const QString secret = QString::fromUtf8(bytes).trimmed();
    if (secret.isEmpty()) {
        const QString pattern = source == SecretSource::Environment
                                    ? Text::tr("The secret in the variable %1 is not set for this process.")
                                    : Text::tr("The secret in the file %1 is empty, or cannot be read.");
        throw Failure(Problem::Storage, pattern.arg(name));
    }
    const QByteArray inJson = toJson(secret).sliced(1).chopped(1);
    m_spellings << secret.toUtf8() << QUrl::toPercentEncoding(secret) << inJson
                << QByteArray(inJson).replace("/", "\\/") << secret.toHtmlEscaped().toUtf8();
    // Python, Go, Gson and .NET, in that order.
    const QString json = QString::fromUtf8(inJson);
    m_spellings << withUnicodeEscapes(json, u"", false) << withUnicodeEscapes(json, u"<>&", false)
                << withUnicodeEscapes(json, u"<>&='", false) << withUnicodeEscapes(json, u"<>&+'`", true);
    // Longest first, or a secret within another would leave the rest of that one standing.
    std::ranges::sort(m_spellings, std::greater(), [](const QByteArray& each) { return std::pair(each.size(), each); });
    m_spellings.erase(std::ranges::unique(m_spellings).begin(), m_spellings.end());
    return secret;
}

QString Secrets::resolve(const QString& reference) {
    return fillText(reference,
                    {.ofSecret = [this](SecretSource source, const QString& name) { return read(source, name); }});
}

bool Secrets::appearIn(const QByteArray& bytes) const {
    return std::ranges::any_of(m_spellings, [&bytes](const QByteArray& spelling) { return bytes.contains(spelling); });
}

void Secrets::removeFrom(TargetReply& reply) const {
    for (const QByteArray& spelling : m_spellings) {
        reply.body.replace(spelling, "[secret]");
        reply.error.replace(QString::fromUtf8(spelling), "[secret]");
        for (Header& header : reply.headers) {
            header.value.replace(QString::fromLatin1(spelling), "[secret]");
        }
    }
}

} // namespace oncebook
