#include "core/hook_signature.h"

#include <QMessageAuthenticationCode>

namespace oncebook {

namespace {

constexpr Duration hookTolerance = 300s;
constexpr qsizetype shortestUrlSecret = 16;

/// What a sender signed, and how it says so.
struct Signing {
    QByteArray key;
    QString prefix; ///< of the signed text, before the body
    QStringList offered;
    QString label;
    bool inHex = true;
    std::optional<QString> timestamp;
};

Signing standardSigning(const QString& secret, const Message& message, const QString& vendor) {
    const QString timestamp = message.header(vendor + "-timestamp");
    return {.key = QByteArray::fromBase64((secret.startsWith("whsec_") ? secret.mid(6) : secret).toLatin1()),
            .prefix = message.header(vendor + "-id") + u'.' + timestamp + u'.',
            .offered = message.header(vendor + "-signature").split(u' '),
            .label = "v1,",
            .inHex = false,
            .timestamp = timestamp};
}

Signing signingOf(HookScheme scheme, const QString& secret, const Message& message) {
    const QByteArray key = secret.toUtf8();
    switch (scheme) {
    case HookScheme::StandardWebhooks:
        return standardSigning(secret, message, "webhook");
    case HookScheme::Svix:
        return standardSigning(secret, message, "svix");
    case HookScheme::Stripe: {
        const QStringList parts = message.header("stripe-signature").split(u',');
        QString timestamp;
        for (const QString& part : parts) {
            timestamp = part.startsWith("t=") ? part.mid(2) : timestamp;
        }
        return {.key = key, .prefix = timestamp + u'.', .offered = parts, .label = "v1=", .timestamp = timestamp};
    }
    case HookScheme::GitHub:
        return {.key = key, .offered = {message.header("x-hub-signature-256")}, .label = "sha256="};
    case HookScheme::Shopify:
        return {.key = key, .offered = {message.header("x-shopify-hmac-sha256")}, .inHex = false};
    default: {
        const QString timestamp = message.header("x-slack-request-timestamp");
        return {.key = key,
                .prefix = "v0:" + timestamp + u':',
                .offered = {message.header("x-slack-signature")},
                .label = "v0=",
                .timestamp = timestamp};
    }
    }
}

} // namespace

std::optional<QString> whyUnverified(HookScheme scheme, const QString& secret, const Message& message,
                                     const QString& urlSecret, Instant now) {
    if (!isSigned(scheme)) {
        const bool known = sameSecret(urlSecret, secret)
                           || sameSecret(message.header("authorization"), "Bearer " + secret)
                           || sameSecret(message.parameter("access_token"), secret);
        if (known && secret.size() < shortestUrlSecret) {
            return Text::tr("The hook's secret could be guessed: it needs %1 characters or more.")
                .arg(shortestUrlSecret);
        }
        return known ? std::optional<QString>() : Text::tr("The secret is missing or wrong.");
    }
    const Signing signing = signingOf(scheme, secret, message);
    const QByteArray mac = QMessageAuthenticationCode::hash(signing.prefix.toLatin1() + message.body, signing.key,
                                                            QCryptographicHash::Sha256);
    const QString expected = signing.label + QString::fromLatin1(signing.inHex ? mac.toHex() : mac.toBase64());
    if (signing.key.isEmpty() || std::ranges::none_of(signing.offered, [&expected](const QString& each) {
            return sameSecret(each.trimmed(), expected);
        })) {
        return Text::tr("The signature is missing, or does not match the body and the secret.");
    }
    if (signing.timestamp && abs(now - Instant(std::chrono::seconds(signing.timestamp->toUInt()))) > hookTolerance) {
        return Text::tr("The signature's time is more than %1 from the ledger's clock.")
            .arg(formatDuration(hookTolerance));
    }
    return std::nullopt;
}

} // namespace oncebook
