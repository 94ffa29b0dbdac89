#pragma once

#include "store/sql_value.h"

#include <map>
#include <set>
#include <span>

namespace oncebook {

/// Writes a value into a statement. The session has standard_conforming_strings, so only a quote is special in text.
void appendLiteral(QString& sql, const SqlValue& value);

/// A statement that writes one row, and that can be joined with others like it.
struct RowWrite {
    QString table;
    QStringList columns;      ///< in the order of its values
    qsizetype keyColumns = 0; ///< the last ones, which an UPDATE finds its row by; none for an INSERT

    static std::optional<RowWrite> of(const QString& sql);
    bool operator==(const RowWrite&) const = default;
};

/// Writes that wait for the next round trip. The server takes longer to read and plan a statement than to write a row,
/// so rows of one kind share a statement, which names what they have in common only once.
class HeldWrites {
public:
    void add(const QString& statement);
    void add(const RowWrite& kind, std::span<const SqlValue> row);
    /// Roughly, in characters.
    [[nodiscard]] qsizetype length() const { return m_length; }
    QString take();

private:
    void writeRows();

    QString m_script;
    std::vector<std::pair<RowWrite, std::vector<SqlValues>>> m_rows;
    std::set<std::pair<QString, SqlValues>> m_updated;
    qsizetype m_length = 0;
};

} // namespace oncebook
