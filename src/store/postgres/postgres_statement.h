#pragma once

#include "store/postgres/postgres_connection.h"

namespace oncebook {

/// A statement in PostgreSQL's dialect, with its values written in, so that many can share a round trip.
class PostgresStatement : public Statement {
public:
    enum class Fetch { AtOnce, ByCursor };
    PostgresStatement(PostgresConnection& connection, std::string_view sql, Fetch fetch);

    void start(std::span<const SqlValue> values) override;
    bool next() override;
    [[nodiscard]] SqlValue column(int index) const override;
    void finish() noexcept override { m_result.reset(); }

private:
    PostgresConnection& m_connection;
    QStringList m_pieces; ///< around its question marks
    bool m_writes = false;
    std::optional<RowWrite> m_rowWrite;
    QString m_cursor;
    std::optional<QSqlQuery> m_result;
};

} // namespace oncebook
