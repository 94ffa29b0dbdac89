#include "support/checks.h"

#include "core/payload_fields.h"

#include <QFile>

namespace oncebook::test {

QString jsonAt(const QByteArray& document, const QString& path) {
    try {
        return fieldValues(JsonDocument(document).root(), path).join(u',');
    } catch (const Failure&) {
        return "not JSON: " + QString::fromUtf8(document);
    }
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

} // namespace oncebook::test
