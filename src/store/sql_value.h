#pragma once

#include "core/json_form.h"

#include <QVariant>

#include <variant>

/// How the ledger's types become column values and back. Empty text is NULL.
namespace oncebook {

using SqlValue = std::variant<std::monostate, qint64, QString, QLatin1String, QByteArray>;
using SqlValues = std::vector<SqlValue>;

template <class T>
SqlValue toSql(const T& value) {
    if constexpr (std::is_same_v<T, SqlValue> || std::is_same_v<T, QByteArray>) {
        return value;
    } else if constexpr (std::is_same_v<T, QString>) {
        return value.isEmpty() ? SqlValue() : SqlValue(value);
    } else if constexpr (std::is_integral_v<T> || form::Identifier<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (NamedEnum<T>) {
        return nameOf(value);
    } else if constexpr (std::is_same_v<T, Instant>) {
        return millisecondsOf(value);
    } else if constexpr (std::is_same_v<T, Duration>) {
        return qint64{value.count()};
    } else if constexpr (std::is_same_v<T, JsonText>) {
        return value.isEmpty() ? SqlValue() : SqlValue(value.bytes());
    } else if constexpr (form::Textual<T>) {
        return toSql(value.text());
    } else if constexpr (form::Optional<T>) {
        return value ? toSql(*value) : SqlValue();
    } else {
        return form::isAbsent(value) ? SqlValue() : SqlValue(QString::fromUtf8(toJson(value)));
    }
}

template <class T>
T fromSql(SqlValue value) {
    if constexpr (std::is_same_v<T, SqlValue>) {
        return value;
    } else {
        if (std::holds_alternative<std::monostate>(value)) {
            return T{};
        }
        if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, QByteArray>) {
            return std::get<T>(std::move(value));
        } else if constexpr (std::is_integral_v<T> || form::Identifier<T>) {
            return static_cast<T>(std::get<qint64>(value));
        } else if constexpr (NamedEnum<T>) {
            return parseEnum<T>(std::get<QString>(value));
        } else if constexpr (std::is_same_v<T, Instant> || std::is_same_v<T, Duration>) {
            return T(Duration(std::get<qint64>(value)));
        } else if constexpr (std::is_same_v<T, JsonText>) {
            return JsonText::trusted(std::get<QByteArray>(std::move(value)));
        } else if constexpr (form::Textual<T>) {
            return T::trusted(std::get<QString>(std::move(value)));
        } else if constexpr (form::Optional<T>) {
            return fromSql<typename T::value_type>(std::move(value));
        } else {
            return fromJson<T>(std::get<QString>(value).toUtf8());
        }
    }
}

/// A column as Qt Sql gives it.
inline SqlValue fromVariant(const QVariant& value) {
    if (value.isNull()) {
        return {};
    }
    switch (value.typeId()) {
    case QMetaType::QString:
        return value.toString();
    case QMetaType::QByteArray:
        return value.toByteArray();
    default:
        return value.toLongLong();
    }
}

/// A piece of a statement, with the values of its question marks.
struct Sql {
    std::string text;
    SqlValues values;

    Sql() = default;
    template <class... Values>
    Sql(const char* piece, const Values&... each) : text(piece), values{toSql(each)...} {}
    template <class... Values>
    Sql(std::string piece, const Values&... each) : text(std::move(piece)), values{toSql(each)...} {}

    /// Ids in brackets, for after IN. They are written out, since there may be more than a statement can bind.
    template <form::Identifier Id>
    static Sql list(const std::vector<Id>& ids) {
        std::string numbers = "(0";
        for (const Id id : ids) {
            numbers += ", " + std::to_string(static_cast<qint64>(id));
        }
        return numbers + ')';
    }

    static Sql list(const QStringList& texts) {
        Sql marks;
        for (const QString& each : texts) {
            marks.join(", ", {"?", each});
        }
        return "(" + marks + ")";
    }

    [[nodiscard]] bool isEmpty() const { return text.empty(); }

    Sql& operator+=(const Sql& more) {
        text += more.text;
        values.insert(values.end(), more.values.begin(), more.values.end());
        return *this;
    }
    friend Sql operator+(Sql first, const Sql& second) { return first += second; }

    /// Adds `more`, after `separator` unless it is the first piece.
    void join(const char* separator, const Sql& more) {
        text += isEmpty() ? "" : separator;
        *this += more;
    }
};

} // namespace oncebook
