#pragma once

#include "core/failure.h"
#include "core/instant.h"
#include "core/json.h"

#include <QVarLengthArray>

#include <map>
#include <utility>

/// A struct states its JSON form once, for reading and writing alike:
///
///     static void form(auto& self, auto&& field) { field("flow", self.flow, Presence::Required); }
namespace oncebook {

enum class Presence {
    Optional, ///< left out when empty
    Always,   ///< written as null when empty
    Required, ///< must be given
};

namespace form {

struct AnyField {
    void operator()(const char*, auto&, Presence = Presence::Optional) const {}
};
template <class T>
concept Struct = requires(T& value) { T::form(value, AnyField{}); };
/// A strong type that is written as its text, and checks itself when read.
template <class T>
concept Textual = requires(const T& value, const Json& json) {
    value.text();
    T::fromJson(json);
};
template <class T>
concept Whole = std::is_integral_v<T> && !std::is_same_v<T, bool>;
template <class T>
concept Identifier = std::is_enum_v<T> && !NamedEnum<T>;
template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;
template <class T>
concept List = std::is_same_v<T, std::vector<typename T::value_type>> || std::is_same_v<T, QStringList>;
template <class T>
concept Map = std::is_same_v<T, std::map<QString, typename T::mapped_type>>;

QString readText(const Json& json);
qint64 readInteger(const Json& json, qint64 lowest, qint64 highest);
bool readBoolean(const Json& json);
void expect(const Json& json, Json::Type type);
[[noreturn]] void refuseMissing(const char* name);
void refuseUnknownMembers(const Json& object, const QVarLengthArray<const char*, 32>& known);

template <class T>
bool isAbsent(const T& value) {
    if constexpr (Optional<T>) {
        return !value.has_value();
    } else if constexpr (List<T> || Map<T>) {
        return value.empty();
    } else if constexpr (requires { value.isEmpty(); }) {
        return value.isEmpty();
    } else {
        return false;
    }
}

inline void separate(QByteArray& out) {
    if (out.back() != '{' && out.back() != '[') {
        out += ',';
    }
}

template <class T>
void write(QByteArray& out, const T& value);

template <Struct T>
void writeStruct(QByteArray& out, const T& value) {
    out += '{';
    T::form(value,
            [&out]<class Member>(const char* name, const Member& member, Presence presence = Presence::Optional) {
                const bool absent = isAbsent(member);
                if (absent && presence == Presence::Optional) {
                    return;
                }
                separate(out);
                out.append('"').append(name).append("\":");
                if (absent && !List<Member> && !Map<Member>) {
                    out += "null";
                } else {
                    write(out, member);
                }
            });
    out += '}';
}

template <class T>
void write(QByteArray& out, const T& value) {
    if constexpr (std::is_same_v<T, QString>) {
        appendJsonString(out, value);
    } else if constexpr (std::is_same_v<T, bool>) {
        out += value ? "true" : "false";
    } else if constexpr (Whole<T> || Identifier<T>) {
        out += QByteArray::number(static_cast<qint64>(value));
    } else if constexpr (NamedEnum<T>) {
        out.append('"').append(QByteArrayView(nameOf(value))).append('"');
    } else if constexpr (std::is_same_v<T, Instant>) {
        appendJsonString(out, formatInstant(value));
    } else if constexpr (std::is_same_v<T, JsonText>) {
        out += value.isEmpty() ? "null" : value.bytes();
    } else if constexpr (Textual<T>) {
        appendJsonString(out, value.text());
    } else if constexpr (Optional<T>) {
        if (value) {
            write(out, *value);
        } else {
            out += "null";
        }
    } else if constexpr (List<T>) {
        out += '[';
        for (const auto& element : value) {
            separate(out);
            write(out, element);
        }
        out += ']';
    } else if constexpr (Map<T>) {
        out += '{';
        for (const auto& [name, element] : value) {
            separate(out);
            appendJsonString(out, name);
            write(out += ':', element);
        }
        out += '}';
    } else {
        writeStruct(out, value);
    }
}

template <class T>
void read(const Json& json, T& value);

template <Struct T>
void readStruct(const Json& json, T& value) {
    if constexpr (requires { T::fromShorthand(json); }) {
        if (json.type != Json::Type::Object) {
            value = T::fromShorthand(json);
            return;
        }
    }
    expect(json, Json::Type::Object);
    QVarLengthArray<const char*, 32> known;
    T::form(value, [&known](const char* name, auto&, Presence = Presence::Optional) { known.append(name); });
    // Another product's payload has whatever fields it likes.
    if constexpr (!requires { T::isForeign; }) {
        refuseUnknownMembers(json, known);
    }
    T::form(value, [&json](const char* name, auto& member, Presence presence = Presence::Optional) {
        const Json* given = json.member(QLatin1String(name));
        if (given == nullptr || given->type == Json::Type::Null) {
            if (presence == Presence::Required) {
                refuseMissing(name);
            }
            return;
        }
        try {
            read(*given, member);
        } catch (const Failure& failure) {
            throw failure.at(name);
        }
    });
}

template <List T>
void readList(const Json& json, T& list) {
    if constexpr (std::is_same_v<T, QStringList>) {
        // A query's parameters are all strings.
        if (json.type == Json::Type::String) {
            list = json.text.split(u',');
            return;
        }
    }
    expect(json, Json::Type::Array);
    for (const Json& element : json.children) {
        try {
            read(element, list.emplace_back());
        } catch (const Failure& failure) {
            throw failure.at(QString("[%1]").arg(list.size() - 1));
        }
    }
}

template <class T>
void read(const Json& json, T& value) {
    if constexpr (std::is_same_v<T, QString>) {
        value = readText(json);
    } else if constexpr (std::is_same_v<T, bool>) {
        value = readBoolean(json);
    } else if constexpr (Whole<T>) {
        value = static_cast<T>(readInteger(json, 0, std::numeric_limits<T>::max()));
    } else if constexpr (Identifier<T>) {
        value = static_cast<T>(readInteger(json, 0, std::numeric_limits<qint64>::max()));
    } else if constexpr (NamedEnum<T>) {
        value = parseEnum<T>(readText(json));
    } else if constexpr (std::is_same_v<T, Instant>) {
        value = parseInstant(readText(json));
    } else if constexpr (std::is_same_v<T, JsonText>) {
        value = JsonText::of(json);
    } else if constexpr (Textual<T>) {
        value = T::fromJson(json);
    } else if constexpr (Optional<T>) {
        read(json, value.emplace());
    } else if constexpr (List<T>) {
        readList(json, value);
    } else if constexpr (Map<T>) {
        expect(json, Json::Type::Object);
        for (const Json& member : json.children) {
            read(member, value[member.name]);
        }
    } else {
        readStruct(json, value);
    }
}

} // namespace form

template <class T>
QByteArray toJson(const T& value) {
    QByteArray out;
    out.reserve(1024);
    form::write(out, value);
    return out;
}

template <class T>
T fromJson(const Json& json) {
    T value{};
    form::read(json, value);
    return value;
}

template <class T>
T fromJson(QByteArrayView bytes) {
    return fromJson<T>(JsonDocument(bytes).root());
}

} // namespace oncebook
