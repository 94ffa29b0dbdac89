#include "net/secrets.h"

#include <QFile>

namespace oncebook {

namespace {
constexpr qint64 longestSecret = 16'384;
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
    return secret;
}

QString Secrets::resolve(const QString& reference) {
    return fillText(reference,
                    {.ofSecret = [this](SecretSource source, const QString& name) { return read(source, name); }});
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
