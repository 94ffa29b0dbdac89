#pragma once

#include "core/json.h"

#include <QStringList>

namespace oncebook {

/// The business identity of an item within its flow, in the one spelling that the ledger compares.
class Key {
public:
    Key() = default;

    /// These normalise the key, and refuse one that cannot identify anything.
    static Key parse(const QString& text);
    static Key fromParts(const QStringList& parts);
    static Key fromJson(const Json& json);

    /// For text that was checked before it was stored.
    static Key trusted(QString text);

    [[nodiscard]] const QString& text() const { return m_text; }
    [[nodiscard]] bool isEmpty() const { return m_text.isEmpty(); }
    bool operator==(const Key&) const = default;

private:
    QString m_text;
};

} // namespace oncebook
