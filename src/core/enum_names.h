#pragma once

#include <QStringList>

#include <array>
#include <optional>
#include <string_view>

namespace oncebook {

/// An enum whose values run from zero, with a `namesOf` overload that lists their public names in order.
template <class E>
concept NamedEnum = std::is_enum_v<E> && requires(E value) { namesOf(value).size(); };

template <class... Names>
constexpr auto names(Names... each) {
    return std::array<std::string_view, sizeof...(Names)>{each...};
}

template <NamedEnum E>
QLatin1String nameOf(E value) {
    static constexpr auto all = namesOf(E{});
    const std::string_view name = all.at(static_cast<size_t>(value));
    return {name.data(), static_cast<qsizetype>(name.size())};
}

template <NamedEnum E>
constexpr auto valuesOf() {
    std::array<E, namesOf(E{}).size()> values{};
    for (size_t i = 0; i < values.size(); ++i) {
        values.at(i) = static_cast<E>(i);
    }
    return values;
}

template <NamedEnum E>
std::optional<E> enumNamed(QStringView name) {
    for (const E value : valuesOf<E>()) {
        if (name == nameOf(value)) {
            return value;
        }
    }
    return std::nullopt;
}

template <NamedEnum E>
QStringList allNames() {
    QStringList all;
    for (const E value : valuesOf<E>()) {
        all << nameOf(value);
    }
    return all;
}

} // namespace oncebook
