#pragma once

#include "store/postgres/postgres_connection.h"

namespace oncebook {

/// Puts the values between the pieces.
QString withLiterals(const QStringList& pieces, std::span<const SqlValue> values);

/// A statement in PostgreSQL's dialect, with its values written in, so that many can share a round trip.
class PostgresStatement : public Statement {
public:
    enum class Fetch { AtOnce, ByCursor };
    PostgresStatement(PostgresConnection& connection, std::string_view sql, Fetch fetch);

    void start(std::span<const SqlValue> values) override;
    bool next() override;
    [[nodiscard]] SqlValue column(int index) const override;
    void finish() noexcept override { m_rows.clear(); }

private:
    PostgresConnection& m_connection;
    QStringList m_pieces; ///< around its question marks
    bool m_writes = false;
    QString m_upsert; ///< its text, if it is one
    std::optional<RowWrite> m_rowWrite;
    QString m_cursor;
    ResultRows m_rows;
    size_t m_rowsSeen = 0;
    bool m_hasMore = false; ///< to fetch from the cursor
};

} // namespace oncebook
