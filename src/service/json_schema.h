#pragma once

#include "core/key.h"
#include "core/money.h"

#include <QJsonArray>
#include <QJsonObject>

namespace oncebook {

/// The JSON Schema of whatever has a JSON form, derived from that form so that the two cannot drift apart.
template <class T>
QJsonObject schemaOf();

template <form::Struct T>
QJsonObject schemaOfStruct() {
    QJsonObject properties;
    QJsonArray required;
    const T sample{};
    T::form(sample, [&]<class Member>(const char* name, const Member&, Presence presence = Presence::Optional) {
        const QJsonObject schema = schemaOf<Member>();
        const bool mayBeNull = presence == Presence::Always && !form::List<Member> && !form::Map<Member>;
        properties[name] =
            mayBeNull ? QJsonObject{{"anyOf", QJsonArray{schema, QJsonObject{{"type", "null"}}}}} : schema;
        if (presence == Presence::Required) {
            required.append(name);
        }
    });
    return {{"type", "object"}, {"properties", properties}, {"required", required}};
}

template <class T>
QJsonObject schemaOf() {
    if constexpr (std::is_same_v<T, bool>) {
        return {{"type", "boolean"}};
    } else if constexpr (form::Whole<T> || form::Identifier<T>) {
        return {{"type", "integer"}};
    } else if constexpr (NamedEnum<T>) {
        return {{"type", "string"}, {"enum", QJsonArray::fromStringList(allNames<T>())}};
    } else if constexpr (std::is_same_v<T, Instant>) {
        return {{"type", "string"}, {"format", "date-time"}};
    } else if constexpr (std::is_same_v<T, JsonText>) {
        return {};
    } else if constexpr (std::is_same_v<T, Key>) {
        return {{"type", QJsonArray{"string", "integer", "array"}}};
    } else if constexpr (std::is_same_v<T, Amount>) {
        return {{"type", QJsonArray{"string", "number"}}};
    } else if constexpr (std::is_same_v<T, QString> || form::Textual<T>) {
        return {{"type", "string"}};
    } else if constexpr (form::Optional<T>) {
        return schemaOf<typename T::value_type>();
    } else if constexpr (form::List<T>) {
        return {{"type", "array"}, {"items", schemaOf<typename T::value_type>()}};
    } else if constexpr (form::Map<T>) {
        return {{"type", "object"}, {"additionalProperties", schemaOf<typename T::mapped_type>()}};
    } else {
        return schemaOfStruct<T>();
    }
}

} // namespace oncebook
