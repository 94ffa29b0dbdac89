#pragma once

#include "core/instant.h"
#include "store/sql_value.h"

#include <atomic>
#include <memory>
#include <span>
#include <unordered_map>

namespace oncebook {

class Statement {
public:
    Statement() = default;
    virtual ~Statement() = default;
    Q_DISABLE_COPY_MOVE(Statement)

    virtual void start(std::span<const SqlValue> values) = 0;
    virtual bool next() = 0;
    [[nodiscard]] virtual SqlValue column(int index) const = 0;
    virtual void finish() noexcept = 0;
};

/// A running statement. Columns are read from left to right.
class Rows {
public:
    Rows(std::shared_ptr<Statement> statement, std::span<const SqlValue> values) : m_statement(std::move(statement)) {
        m_statement->start(values);
    }
    ~Rows() { m_statement->finish(); }
    Q_DISABLE_COPY_MOVE(Rows)

    bool next() {
        m_column = 0;
        return m_statement->next();
    }
    template <class T>
    T take() {
        return fromSql<T>(m_statement->column(m_column++));
    }
    template <class... Ts>
    void read(Ts&... values) {
        ((values = take<Ts>()), ...);
    }

private:
    std::shared_ptr<Statement> m_statement;
    int m_column = 0;
};

/// Queries are written once, in what both databases understand, with SQLite's hints about indexes.
enum class Dialect { Sqlite, Postgres };

/// Thrown by a query that ran past `Connection::setPatience`.
struct OutOfPatience : std::exception {};

/// The one way to the database. It belongs to the thread that made it, and throws Failure.
class Connection {
public:
    Connection() = default;
    virtual ~Connection() = default;
    Q_DISABLE_COPY_MOVE(Connection)

    /// On a connection for writing, this waits for its turn among all processes, and `commit` is durable.
    virtual void begin() = 0;
    /// Names queries that are likely to follow, for a store where each would be a round trip.
    virtual void beginWith(const std::vector<Sql>& /*firstReads*/) { begin(); }
    virtual void commit() = 0;
    virtual void rollback() noexcept = 0;

    [[nodiscard]] virtual Dialect dialect() const = 0;
    /// By the database's clock, within a transaction.
    [[nodiscard]] virtual Instant now() const = 0;

    /// Rises with every row written.
    [[nodiscard]] virtual qint64 writeCount() const = 0;
    /// Runs an INSERT, and returns the new row's id.
    virtual qint64 insert(std::string_view sql, std::span<const SqlValue> values) = 0;
    /// After this commit, removes the old copies of what it deleted, as far as the database can.
    virtual void scrubAfterCommit() {}
    /// What the database itself finds wrong with its files and guards.
    virtual QStringList checkIntegrity() = 0;

    /// While set, running queries end with a Failure once `flag` is.
    virtual void watch(const std::atomic<bool>* flag) = 0;
    /// Lets a plan be tried that is very quick if it is lucky.
    virtual void setPatience(std::optional<Duration> patience) = 0;

    Rows run(std::string_view sql, std::span<const SqlValue> values) {
        writeNewRows();
        return runOnOlderRows(sql, values);
    }
    /// For a statement that need not see the rows that this transaction has inserted.
    Rows runOnOlderRows(std::string_view sql, std::span<const SqlValue> values) { return {cached(sql), values}; }
    /// For a read of very many rows.
    Rows stream(const Sql& sql) {
        writeNewRows();
        return {prepareForSpeed(sql.text), sql.values};
    }
    Rows query(const Sql& sql) { return run(sql.text, sql.values); }
    template <class... Values>
    Rows query(const char* sql, const Values&... values) {
        return run(sql, std::array<SqlValue, sizeof...(Values)>{toSql(values)...});
    }
    template <class... Arguments>
    void execute(const Arguments&... arguments) {
        query(arguments...).next();
    }

    /// The first column of the first row, or an empty T.
    template <class T, class... Arguments>
    T value(const Arguments&... arguments) {
        Rows rows = query(arguments...);
        return rows.next() ? rows.take<T>() : T{};
    }
    template <class T, class... Arguments>
    std::vector<T> values(const Arguments&... arguments) {
        std::vector<T> all;
        for (Rows rows = query(arguments...); rows.next();) {
            all.push_back(rows.take<T>());
        }
        return all;
    }

protected:
    /// Those that `insert` has kept back.
    virtual void writeNewRows() {}
    virtual std::shared_ptr<Statement> prepare(std::string_view sql) = 0;
    virtual std::shared_ptr<Statement> prepareForSpeed(std::string_view sql) { return prepare(sql); }
    void forgetStatements() { m_statements.clear(); }

private:
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::shared_ptr<Statement> cached(std::string_view sql);

    std::unordered_map<std::string, std::shared_ptr<Statement>, TextHash, std::equal_to<>> m_statements;
};

enum class Access { Read, Write };

/// Where a ledger is kept. May be called from any thread.
class Store {
public:
    Store() = default;
    virtual ~Store() = default;
    Q_DISABLE_COPY_MOVE(Store)

    /// Makes an empty ledger, whole or not at all, and replaces nothing.
    virtual void create() = 0;
    /// Never creates a ledger.
    virtual std::unique_ptr<Connection> connect(Access access) = 0;
};

} // namespace oncebook
