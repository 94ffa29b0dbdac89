#pragma once

#include "core/json_form.h"

namespace oncebook {

struct Header {
    QString name;
    QString value; ///< its bytes, as Latin-1

    bool operator==(const Header&) const = default;

    static void form(auto& self, auto&& field) {
        field("name", self.name);
        field("value", self.value);
    }
};

/// What a payload or a reply needs, beyond its JSON, to be passed on exactly as it came.
struct Envelope {
    std::optional<int> status;
    std::vector<Header> headers;
    std::optional<QByteArray> bytes; ///< where they are not the JSON itself

    bool operator==(const Envelope&) const = default;
};

/// A request to be sent on, or a webhook.
struct Message {
    std::vector<Header> headers; ///< with names in lower case
    std::map<QString, QString> query;
    QByteArray body;

    [[nodiscard]] QString header(const QString& lowerCaseName) const;
    [[nodiscard]] QString parameter(const QString& name) const {
        return query.contains(name) ? query.at(name) : QString();
    }

    /// The body as JSON, by which it is compared, searched and shown: a form as an object, other text as a string,
    /// and anything else by its hash. Refuses a body past the limit.
    [[nodiscard]] JsonText payload() const;
};

/// The fields of a query or a form, in order. Refuses broken UTF-8.
std::vector<std::pair<QString, QString>> formFields(const QByteArray& encoded);
QString percentDecoded(const QByteArray& encoded);

} // namespace oncebook
