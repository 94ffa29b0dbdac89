#include "core/hook_events.h"

#include "core/hook_signature.h"

namespace oncebook {

namespace {

/// Those of one hop, and credentials, which were meant for the ledger.
bool staysHere(const Header& header) {
    static const QStringList names{"host",   "content-length",  "connection", "keep-alive",     "transfer-encoding",
                                   "te",     "trailer",         "upgrade",    "expect",         "authorization",
                                   "cookie", "accept-encoding", "forwarded",  "idempotency-key"};
    return names.contains(header.name) || header.name.startsWith("proxy-") || header.name.startsWith("x-forwarded-")
           || header.name.startsWith("oncebook-");
}

KeyedWork describedWork(const Message& message) {
    const auto stated = [&message](const char* name) {
        const QString header = message.header(QString("oncebook-") + name);
        return checkedLabel(header.isEmpty() ? message.parameter(name) : percentDecoded(header.toLatin1()), name);
    };
    KeyedWork keyed{.date = stated("date"),
                    .work = {.payload = message.payload(),
                             .money = Money{Amount::parse(stated("amount")), stated("currency")}.checked(),
                             .source = stated("source"),
                             .run = stated("run"),
                             .batch = stated("batch")}};
    if (keyed.work.payload.bytes() != message.body) {
        keyed.work.envelope.bytes = message.body;
    }
    return keyed;
}

Key keyOfMessage(const KeyRule& rule, const Message& message, const JsonText& payload) {
    // A rule that fails has no fallback: many clients make up a new Idempotency-Key for each call.
    if (!rule.empty()) {
        return keyByRule(rule, message, payload);
    }
    if (const std::optional<Key> stated = statedKey(message)) {
        return *stated;
    }
    throw Failure(
        Problem::BadKey,
        Text::tr(
            "There is no key. Send it in the header Idempotency-Key or Oncebook-Key, or give the flow a key rule."));
}

bool hasCloudEventsType(const Message& message, const char* kind) {
    return message.header("content-type").startsWith(QString("application/") + kind, Qt::CaseInsensitive);
}

Key cloudEventKey(const Message& message, const JsonText& payload) {
    if (hasCloudEventsType(message, "cloudevents")) {
        return keyByRule({{KeySource::Body, "source"}, {KeySource::Body, "id"}}, message, payload);
    }
    QStringList parts;
    for (const char* name : {"ce-source", "ce-id"}) {
        QString value = message.header(name);
        if (value.size() > 1 && value.startsWith(u'"') && value.endsWith(u'"')) {
            value = value.sliced(1).chopped(1).replace("\\\"", "\"").replace("\\\\", "\\");
        }
        parts << percentDecoded(value.toLatin1());
    }
    return Key::fromParts(parts);
}

KeyedWork eventOfHook(const Policy& policy, const Message& message) {
    KeyedWork event = describedWork(message);
    std::ranges::remove_copy_if(message.headers, std::back_inserter(event.work.envelope.headers), staysHere);
    const KeyRule rule = policy.keyRule.empty() ? eventIdRule(policy.hook) : policy.keyRule;
    if (!rule.empty()) {
        event.key = keyByRule(rule, message, event.work.payload);
    } else if (policy.hook == HookScheme::CloudEvents) {
        event.key = cloudEventKey(message, event.work.payload);
    } else {
        event.key = keyOfMessage({}, message, event.work.payload);
    }
    if (event.work.source.isEmpty()) {
        event.work.source = isSigned(policy.hook) ? QString(nameOf(policy.hook)) : "webhook";
    }
    return event;
}

} // namespace

KeyedWork workToSend(const Policy& policy, const Message& message) {
    KeyedWork keyed = describedWork(message);
    keyed.key = keyOfMessage(policy.keyRule, message, keyed.work.payload);
    std::ranges::copy_if(message.headers, std::back_inserter(keyed.work.envelope.headers), [](const Header& header) {
        return header.name == u"content-type" || header.name == u"content-encoding" || header.name == u"accept";
    });
    return keyed;
}

std::vector<KeyedWork> eventsOfHook(const Policy& policy, const Message& message) {
    if (policy.hook != HookScheme::CloudEvents || !hasCloudEventsType(message, "cloudevents-batch")) {
        return {eventOfHook(policy, message)};
    }
    const JsonDocument batch(message.body);
    form::expect(batch.root(), Json::Type::Array);
    std::vector<KeyedWork> events;
    for (const Json& event : batch.root().children) {
        events.push_back(eventOfHook(policy, {.headers = {{"content-type", "application/cloudevents+json"}},
                                              .query = message.query,
                                              .body = event.raw.toByteArray()}));
    }
    return events;
}

QString setUpChallenge(HookScheme scheme, const Message& message) {
    if (scheme != HookScheme::Slack) {
        return {};
    }
    const JsonDocument document(message.payload().bytes());
    const Json* type = document.root().member("type");
    const Json* challenge = document.root().member("challenge");
    return type != nullptr && type->text == u"url_verification" && challenge != nullptr ? challenge->text : QString();
}

} // namespace oncebook
