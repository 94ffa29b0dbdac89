#pragma once

#include "core/callee.h"
#include "core/envelope.h"
#include "core/key.h"

namespace oncebook {

enum class KeySource { Header, Body, Query };
constexpr auto namesOf(KeySource) {
    return names("header", "body", "query");
}

struct KeyPart {
    KeySource source = KeySource::Body;
    QString name;

    bool operator==(const KeyPart&) const = default;
};

/// How a flow builds a key from a message, such as `header:X-Shop,body:order.id`.
using KeyRule = std::vector<KeyPart>;
KeyRule parseKeyRule(const QString& text);
QString formatKeyRule(const KeyRule& rule);

/// Where a sender puts its event's id. Empty for those that have no such place, or more than one.
KeyRule eventIdRule(HookScheme scheme);

/// Throws a Failure that names the part that is missing.
Key keyByRule(const KeyRule& rule, const Message& message, const JsonText& payload);

/// The key that a caller gave in a header or in the query, if any.
std::optional<Key> statedKey(const Message& message);

/// The one string or number at `path`, with every digit.
QString keyPartAt(const Json& json, const QString& path);

} // namespace oncebook
