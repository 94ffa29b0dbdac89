#include "net/mail.h"

#include "net/curl.h"

#include <QTimeZone>

namespace oncebook {

namespace {

/// RFC 2047: short words, each of whole characters.
QByteArray encodedWords(const QString& text) {
    QByteArrayList words;
    for (QStringView rest = text; !rest.isEmpty();) {
        const qsizetype length = rest.size() <= 12 ? rest.size() : 12 + (rest[12].isLowSurrogate() ? 1 : 0);
        words << "=?UTF-8?B?" + rest.first(length).toUtf8().toBase64() + "?=";
        rest = rest.sliced(length);
    }
    return words.join("\r\n ");
}

QByteArray mailText(const Mail& mail) {
    constexpr qsizetype lineLength = 76;
    QByteArray text =
        "From: Oncebook <" + mail.from.toLatin1() + ">\r\nTo: " + mail.to.join(",\r\n ").toLatin1()
        + "\r\nSubject: " + encodedWords(mail.message.title) + "\r\nDate: "
        + QDateTime::fromMSecsSinceEpoch(millisecondsOf(mail.at), Qt::UTC).toString(Qt::RFC2822Date).toLatin1()
        + "\r\nMessage-ID: <" + mail.id.toLatin1() + '@' + mail.from.section(u'@', 1).toLatin1()
        + ">\r\nAuto-Submitted: auto-generated\r\nMIME-Version: 1.0\r\nContent-Type: text/plain; "
          "charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n\r\n";
    const QByteArray body = mail.message.body.toUtf8().replace("\r\n", "\n").replace("\n", "\r\n").toBase64();
    for (qsizetype start = 0; start < body.size(); start += lineLength) {
        text += body.mid(start, lineLength) + "\r\n";
    }
    return text;
}

size_t readMailText(char* buffer, size_t size, size_t count, void* source) {
    auto* rest = static_cast<QByteArrayView*>(source);
    const qsizetype length = std::min(rest->size(), static_cast<qsizetype>(size * count));
    std::copy_n(rest->data(), length, buffer);
    *rest = rest->sliced(length);
    return length;
}

} // namespace

DeliveryResult sendMail(const Mail& mail) {
    const QByteArray text = mailText(mail);
    QByteArrayView rest = text;
    Curl curl;
    curl.begin(mail.server.toEncoded(), "smtp,smtps", mail.caFile);
    curl.set(CURLOPT_USE_SSL, long{mail.needsTls ? CURLUSESSL_ALL : CURLUSESSL_NONE});
    curl.set(CURLOPT_TIMEOUT_MS, static_cast<long>(mail.timeout.count()));
    if (!mail.user.isEmpty()) {
        curl.set(CURLOPT_USERNAME, mail.user.toUtf8().constData());
        curl.set(CURLOPT_PASSWORD, mail.password.toUtf8().constData());
    }
    curl.set(CURLOPT_MAIL_FROM, mail.from.toLatin1().constData());
    curl.setList(CURLOPT_MAIL_RCPT, mail.to.join(u',').toLatin1().split(','));
    curl.set(CURLOPT_UPLOAD, 1L);
    curl.set(CURLOPT_READFUNCTION, readMailText);
    curl.set(CURLOPT_READDATA, static_cast<void*>(&rest));
    const CURLcode code = curl.perform();
    const long status = curl.info(CURLINFO_RESPONSE_CODE);
    if (code == CURLE_OK) {
        return {};
    }
    return {.error = (status >= 400 ? QString("SMTP %1: ").arg(status) : QString()) + Curl::errorText(code)};
}

} // namespace oncebook
