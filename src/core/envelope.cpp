#include "core/envelope.h"

#include "core/limits.h"

#include <QCryptographicHash>

namespace oncebook {

namespace {

QByteArray formAsJson(const QByteArray& body) {
    std::map<QString, QStringList> fields;
    for (const auto& [name, value] : formFields(body)) {
        fields[name] << value;
    }
    QByteArray out = "{";
    for (const auto& [name, values] : fields) {
        form::separate(out);
        appendJsonString(out, name);
        out += ':' + (values.size() == 1 ? toJson(values.first()) : toJson(values));
    }
    return out + '}';
}

/// Nothing, where the bytes turn out not to be what `read` expects.
JsonText attempted(const std::function<QByteArray()>& read) {
    try {
        return JsonText::parse(read());
    } catch (const Failure&) {
        return {};
    }
}

} // namespace

QString Message::header(const QString& lowerCaseName) const {
    const auto found = std::ranges::find(headers, lowerCaseName, &Header::name);
    return found == headers.end() ? QString() : found->value;
}

JsonText Message::payload() const {
    if (body.size() > limits::payloadBytes) {
        throw Failure(Problem::TooLarge,
                      Text::tr("The body is larger than the limit of %1 bytes.").arg(limits::payloadBytes));
    }
    // JSON first, whatever the type says: curl calls everything a form.
    JsonText json = attempted([this] { return body; });
    if (json.isEmpty() && header("content-type").startsWith("application/x-www-form-urlencoded", Qt::CaseInsensitive)) {
        json = attempted([this] { return formAsJson(body); });
    }
    if (json.isEmpty() && body.isValidUtf8()) {
        json = attempted([this] { return toJson(QString::fromUtf8(body)); });
    }
    return json.isEmpty()
               ? JsonText::trusted(R"({"sha256":")" + QCryptographicHash::hash(body, QCryptographicHash::Sha256).toHex()
                                   + R"("})")
               : json;
}

QString percentDecoded(const QByteArray& encoded) {
    const QByteArray bytes = QByteArray::fromPercentEncoding(encoded);
    if (!bytes.isValidUtf8()) {
        throw badRequest(Text::tr("A parameter is not percent-encoded UTF-8."));
    }
    return QString::fromUtf8(bytes);
}

std::vector<std::pair<QString, QString>> formFields(const QByteArray& encoded) {
    std::vector<std::pair<QString, QString>> fields;
    for (const QByteArray& pair : QByteArray(encoded).replace('+', ' ').split('&')) {
        const qsizetype equals = pair.contains('=') ? pair.indexOf('=') : pair.size();
        if (!pair.isEmpty()) {
            fields.emplace_back(percentDecoded(pair.left(equals)), percentDecoded(pair.mid(equals + 1)));
        }
    }
    return fields;
}

} // namespace oncebook
