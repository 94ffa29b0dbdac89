#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace oncebook {

/// A parsed JSON value. Unlike QJsonValue it keeps every digit of a number, and the bytes it came from.
struct Json {
    enum class Type { Null, Boolean, Number, String, Array, Object };

    Type type = Type::Null;
    QString name; ///< when it is a member of an object
    QString text; ///< a string's value; a number, boolean or null as written
    std::vector<Json> children;
    QByteArrayView raw; ///< valid while its JsonDocument lives

    [[nodiscard]] bool isContainer() const { return type == Type::Array || type == Type::Object; }
    [[nodiscard]] bool isInteger() const;
    [[nodiscard]] const Json* member(QAnyStringView memberName) const;
    /// As a person would read it: a string without quotes, anything else as JSON.
    [[nodiscard]] QString display() const { return isContainer() ? QString::fromUtf8(raw) : text; }
};

/// While it lives, this thread reads what a ledger has written. That is not held to the limits on input, and may have
/// fields that this version does not know.
class ReadingReply {
public:
    ReadingReply() { isActive() = true; }
    ~ReadingReply() { isActive() = false; }
    Q_DISABLE_COPY_MOVE(ReadingReply)

    static bool& isActive();
};

class JsonDocument {
public:
    /// Refuses broken JSON, a member named twice, and anything past the limits on nesting and size.
    explicit JsonDocument(QByteArrayView bytes);

    [[nodiscard]] const Json& root() const { return m_root; }

private:
    QByteArray m_bytes;
    Json m_root;
};

/// Well-formed JSON exactly as it was given. Empty when there is none, as for `null`.
class JsonText {
public:
    JsonText() = default;
    static JsonText of(const Json& value);
    static JsonText parse(QByteArrayView bytes) { return of(JsonDocument(bytes).root()); }
    /// For bytes that were checked before they were stored.
    static JsonText trusted(QByteArray bytes);

    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }
    [[nodiscard]] bool isEmpty() const { return m_bytes.isEmpty(); }
    bool operator==(const JsonText&) const = default;

private:
    QByteArray m_bytes;
};

void appendJsonString(QByteArray& out, QStringView text);

/// Indented for reading, with members in their order and numbers as written.
QString prettyJson(const JsonText& text);

} // namespace oncebook
