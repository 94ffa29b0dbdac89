#include "core/key_rule.h"

#include "core/payload_fields.h"

#include <QRegularExpression>

namespace oncebook {

namespace {

/// An RFC 9651 string or display string, or else the value as it stands, which is how Stripe's clients send it.
QString idempotencyKeyIn(const QString& header) {
    static const QRegularExpression quoted(R"re(^(%?)"((?:[^"\\]|\\["\\])*)"$)re");
    static const QRegularExpression escaped(R"(\\(.))");
    const QRegularExpressionMatch match = quoted.match(header);
    if (!match.hasMatch() && header.startsWith(u'"')) {
        throw Failure(Problem::BadKey,
                      Text::tr("The Idempotency-Key starts with a quote, but is not one quoted string."));
    }
    if (match.capturedLength(1) > 0) {
        return percentDecoded(match.captured(2).toLatin1());
    }
    return QString::fromUtf8((match.hasMatch() ? match.captured(2).replace(escaped, "\\1") : header).toLatin1());
}

} // namespace

KeyRule parseKeyRule(const QString& text) {
    KeyRule rule;
    for (const QString& part : text.split(u',')) {
        const QString name = part.section(u':', 1).trimmed();
        const std::optional<KeySource> source = enumNamed<KeySource>(part.section(u':', 0, 0).trimmed());
        if (!source || name.isEmpty()) {
            throw badRequest(Text::tr(
                "Write each part of the key as header:NAME, body:FIELD or query:NAME, with commas between them."));
        }
        rule.push_back({*source, source == KeySource::Header ? name.toLower() : name});
    }
    return rule;
}

QString formatKeyRule(const KeyRule& rule) {
    QStringList parts;
    for (const KeyPart& part : rule) {
        parts << nameOf(part.source) + u':' + part.name;
    }
    return parts.join(u',');
}

KeyRule eventIdRule(HookScheme scheme) {
    switch (scheme) {
    case HookScheme::StandardWebhooks:
        return {{KeySource::Header, "webhook-id"}};
    case HookScheme::Svix:
        return {{KeySource::Header, "svix-id"}};
    case HookScheme::Stripe:
        return {{KeySource::Body, "id"}};
    case HookScheme::GitHub:
        return {{KeySource::Header, "x-github-delivery"}};
    case HookScheme::Shopify:
        return {{KeySource::Header, "x-shopify-webhook-id"}};
    case HookScheme::Slack:
        return {{KeySource::Body, "event_id"}};
    default:
        return {};
    }
}

QString keyPartAt(const Json& json, const QString& path) {
    const std::vector<const Json*> found = fieldNodes(json, path);
    if (found.size() != 1 || (found.front()->type != Json::Type::String && found.front()->type != Json::Type::Number)) {
        throw Failure(Problem::BadKey, Text::tr("The key needs one string or number in the field “%1”.").arg(path));
    }
    return found.front()->text;
}

Key keyByRule(const KeyRule& rule, const Message& message, const JsonText& payload) {
    QStringList parts;
    for (const KeyPart& part : rule) {
        if (part.source == KeySource::Body) {
            parts << keyPartAt(JsonDocument(payload.bytes()).root(), part.name);
        } else {
            parts << (part.source == KeySource::Header ? QString::fromUtf8(message.header(part.name).toLatin1())
                                                       : message.parameter(part.name));
        }
        if (parts.last().trimmed().isEmpty()) {
            throw Failure(Problem::BadKey,
                          Text::tr("The key needs %1, which is missing or blank.").arg(formatKeyRule({part})));
        }
    }
    // One part is the key as it stands, and so the same as when a claim gives it.
    return parts.size() == 1 ? Key::parse(parts.first()) : Key::fromParts(parts);
}

std::optional<Key> statedKey(const Message& message) {
    // Ours come first, since some HTTP clients add a random Idempotency-Key by themselves.
    if (const QString encoded = message.header("oncebook-key"); !encoded.isEmpty()) {
        return Key::parse(percentDecoded(encoded.toLatin1()));
    }
    if (message.query.contains("key")) {
        return Key::parse(message.parameter("key"));
    }
    const QString header = message.header("idempotency-key");
    return header.isEmpty() ? std::optional<Key>() : Key::parse(idempotencyKeyIn(header));
}

} // namespace oncebook
