#pragma once

#include "store/connection.h"
#include "store/postgres/held_writes.h"
#include "store/postgres/postgres_link.h"
#include "store/postgres/prepared_statements.h"

#include <QElapsedTimer>

namespace oncebook {

/// Writers take turns under one lock in the database, as they do on a file, so ids follow the order of commits.
/// A round trip costs more than a row, so writes are held back until something is read, and then go out together.
class PostgresConnection : public Connection {
public:
    PostgresConnection(const QUrl& url, Access access) : m_link(url), m_access(access) {}
    ~PostgresConnection() override { forgetStatements(); }
    Q_DISABLE_COPY_MOVE(PostgresConnection)

    /// Begins the transaction that makes a new ledger.
    void beginLedger(const QString& schema);
    /// After rows have been inserted with ids of their own.
    void adoptCopiedRows();

    [[nodiscard]] Dialect dialect() const override { return Dialect::Postgres; }
    [[nodiscard]] Instant now() const override { return m_began + Duration(m_sinceBegin.elapsed()); }
    void begin() override { beginWith({}); }
    void beginWith(const std::vector<Sql>& firstReads) override;
    void commit() override;
    void rollback() noexcept override;
    [[nodiscard]] qint64 writeCount() const override { return m_writes; }
    qint64 insert(std::string_view sql, std::span<const SqlValue> values) override;
    QStringList checkIntegrity() override;
    void watch(const std::atomic<bool>* flag) override { m_cancelled = flag; }
    /// The server's planner has statistics, and needs no trials.
    void setPatience(std::optional<Duration> /*patience*/) override {}

    /// For its statements.
    void write(const QString& sql);
    /// Only for one whose best plan is the same for all values.
    void writePrepared(const QString& sql, std::span<const SqlValue> values);
    void write(const RowWrite& kind, std::span<const SqlValue> row);
    ResultRows read(const QString& sql);

protected:
    std::shared_ptr<Statement> prepare(std::string_view sql) override;
    std::shared_ptr<Statement> prepareForSpeed(std::string_view sql) override;

private:
    void start(const std::vector<Sql>& firstReads);
    void countWrite();
    /// Gives the rows of the last.
    ResultRows runInTransaction(const QString& statements);

    PostgresLink m_link;
    Access m_access;
    bool m_inTransaction = false;
    Instant m_began;
    QElapsedTimer m_sinceBegin;
    qint64 m_writes = 0;
    HeldWrites m_held;
    PreparedStatements m_prepared;
    std::map<QString, ResultRows> m_readAhead;            ///< by their statements, until anything is written
    std::map<std::string, qint64, std::less<>> m_lastIds; ///< of the tables that number their rows
    std::map<std::string, qint64, std::less<>> m_storedIds;
    const std::atomic<bool>* m_cancelled = nullptr;
};

} // namespace oncebook
