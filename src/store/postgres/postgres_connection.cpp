#include "store/postgres/postgres_connection.h"

#include "store/format.h"
#include "store/postgres/postgres_statement.h"

namespace oncebook {

namespace {

constexpr qsizetype mostHeldBack = qsizetype{2} * 1024 * 1024;

constexpr const char* readState =
    "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint, name, number FROM ledger_state";
/// The time-out frees the lock from a process that has frozen while holding it. A writer finds every row by an index,
/// which the planner would doubt of a table that has grown since its statistics were made.
constexpr const char* writerSettings = "SET idle_in_transaction_session_timeout = '25s'; SET enable_seqscan = off; SET "
                                       "max_parallel_workers_per_gather = 0";
constexpr const char* beginWriting =
    "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock('ledger_state'::regclass::oid::bigint);";
constexpr const char* beginReading = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;";

} // namespace

void PostgresConnection::beginLedger(const QString& schema) {
    m_link.open();
    m_inTransaction = true;
    runInTransaction("BEGIN;" + schema);
}

void PostgresConnection::adoptCopiedRows() {
    for (const QString& table : values<QString>("SELECT name FROM ledger_state WHERE name <> 'format'")) {
        write(
            QString(
                "UPDATE ledger_state SET number = (SELECT coalesce(max(id), 0) FROM %1) WHERE name = '%1'; ANALYZE %1")
                .arg(table));
    }
}

void PostgresConnection::start(const std::vector<Sql>& firstReads) {
    static const qint64 newestKnown = shippedMigrations().size();
    m_inTransaction = true;
    const auto send = [this](const QString& statement) { m_link.run(statement); };
    QString script = (m_access == Access::Write ? beginWriting : beginReading) + m_prepared.call(readState, {}, send);
    for (const Sql& each : firstReads) {
        script += u';' + m_prepared.call(QString::fromStdString(each.text), each.values, send);
    }
    std::vector<ResultRows> results = m_link.run(script);
    m_sinceBegin.start();
    const std::span ofReads = std::span(results).last(firstReads.size() + 1);
    for (const SqlValues& state : ofReads.front()) {
        m_began = fromSql<Instant>(state.at(0));
        m_lastIds[fromSql<QString>(state.at(1)).toStdString()] = fromSql<qint64>(state.at(2));
    }
    m_readAhead.clear();
    for (size_t i = 0; const Sql& each : firstReads) {
        m_readAhead[withLiterals(QString::fromStdString(each.text).split(u'?'), each.values)] = std::move(ofReads[++i]);
    }
    m_storedIds = m_lastIds;
    refuseNewer(m_link.shown(), m_lastIds["format"], newestKnown);
}

void PostgresConnection::beginWith(const std::vector<Sql>& firstReads) {

    // The server may have restarted since the last transaction. Nothing has been asked of it yet, so this is safe.
    if (m_link.isOpen()) {
        try {
            start(firstReads);
            return;
        } catch (const Failure&) {
            if (m_link.isOpen()) {
                throw;
            }
        }
    }
    m_link.open();
    m_prepared = {};
    if (m_access == Access::Write) {
        m_link.run(writerSettings);
    }
    start(firstReads);
}

void PostgresConnection::commit() {
    for (const auto& [table, last] : m_lastIds) {
        if (last != m_storedIds[table]) {
            writePrepared("UPDATE ledger_state SET number = ? WHERE name = ?",
                          std::array{toSql(last), toSql(QString::fromStdString(table))});
        }
    }
    try {
        runInTransaction(m_held.take() + "COMMIT");
        m_inTransaction = false;
    } catch (const Failure& failure) {
        if (m_link.isOpen()) {
            throw;
        }
        throw Failure(Problem::Storage,
                      failure.message() + u' '
                          + Text::tr("The change may have been recorded, but nothing is granted on that."));
    }
}

void PostgresConnection::rollback() noexcept {
    m_readAhead.clear();
    m_held.take();
    try {
        if (std::exchange(m_inTransaction, false) && m_link.isOpen()) {
            m_link.run("ROLLBACK");
        }
    } catch (const Failure& failure) {
        qDebug("The server rolls back by itself: %s", failure.what());
    }
}

// After an error the server answers COMMIT by rolling back, without a complaint, so nothing more may be sent.
ResultRows PostgresConnection::runInTransaction(const QString& statements) {
    if (!m_inTransaction) {
        throw Failure(Problem::Storage, Text::tr("The request was cancelled."));
    }
    auto abandon = qScopeGuard([this] { rollback(); });
    ResultRows result = std::move(m_link.run(statements).back());
    abandon.dismiss();
    return result;
}

qint64 PostgresConnection::insert(std::string_view sql, std::span<const SqlValue> values) {
    constexpr std::string_view head = "INSERT INTO ";
    const size_t columns = sql.find(" (");
    const auto last = m_lastIds.find(sql.substr(head.size(), columns - head.size()));
    if (last == m_lastIds.end()) {
        run(sql, values).next();
        return 0;
    }
    std::string numbered(sql);
    numbered.insert(numbered.find("VALUES (") + std::string_view("VALUES (").size(), "?, ").insert(columns + 2, "id, ");
    SqlValues all{++last->second};
    all.insert(all.end(), values.begin(), values.end());
    run(numbered, all).next();
    return last->second;
}

void PostgresConnection::write(const QString& sql) {
    m_held.add(sql);
    countWrite();
}

void PostgresConnection::write(const RowWrite& kind, std::span<const SqlValue> row) {
    m_held.add(kind, row);
    countWrite();
}

void PostgresConnection::writePrepared(const QString& sql, std::span<const SqlValue> values) {
    write(m_prepared.call(sql, values, [this](const QString& statement) { runInTransaction(statement); }));
}

void PostgresConnection::countWrite() {
    ++m_writes;
    m_readAhead.clear();
    if (m_held.length() > mostHeldBack) {
        runInTransaction(m_held.take());
    }
}

ResultRows PostgresConnection::read(const QString& sql) {
    if (m_cancelled != nullptr && m_cancelled->load()) {
        throw Failure(Problem::Cancelled, Text::tr("The request was cancelled."));
    }
    if (auto known = m_readAhead.extract(sql)) {
        return std::move(known.mapped());
    }
    return runInTransaction(m_held.take() + sql);
}

QStringList PostgresConnection::checkIntegrity() {
    QStringList faults;
    for (const QString& guard : QStringList{"items_key", "decisions_once", "decisions_kept"}) {
        if (!value<bool>("SELECT to_regclass(?) IS NOT NULL OR EXISTS (SELECT 1 FROM pg_trigger WHERE tgname = ? AND "
                         "tgrelid = 'decisions'::regclass AND tgenabled <> 'D')",
                         guard, guard)) {
            faults << Text::tr("The guard %1 has been removed from the file.").arg(guard);
        }
    }
    return faults;
}

std::shared_ptr<Statement> PostgresConnection::prepare(std::string_view sql) {
    return std::make_shared<PostgresStatement>(*this, sql, PostgresStatement::Fetch::AtOnce);
}

std::shared_ptr<Statement> PostgresConnection::prepareForSpeed(std::string_view sql) {
    return std::make_shared<PostgresStatement>(*this, sql, PostgresStatement::Fetch::ByCursor);
}

} // namespace oncebook
