#include "store/postgres/postgres_connection.h"

#include "store/postgres/postgres_statement.h"
#include "store/sqlite/sqlite_connection.h"
#include "store/sqlite/sqlite_store.h"

namespace oncebook {

namespace {

constexpr qsizetype mostHeldBack = qsizetype{2} * 1024 * 1024;

constexpr const char* readState =
    "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint, name, number FROM ledger_state";
/// The time-out frees the lock from a process that has frozen while holding it.
constexpr const char* beginWriting =
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '25s';"
    "SELECT pg_advisory_xact_lock('ledger_state'::regclass::oid::bigint);";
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
                .arg(table),
            -1);
    }
}

void PostgresConnection::start() {
    static const qint64 newestKnown = shippedMigrations().size();
    m_inTransaction = true;
    const bool writes = m_access == Access::Write;
    QSqlQuery state = m_link.run(QString(writes ? beginWriting : beginReading) + readState, writes ? 3 : 1);
    m_sinceBegin.start();
    while (state.next()) {
        m_began = Instant(Duration(state.value(0).toLongLong()));
        m_lastIds[state.value(1).toString().toStdString()] = state.value(2).toLongLong();
    }
    m_storedIds = m_lastIds;
    refuseNewer(m_link.shown(), m_lastIds["format"], newestKnown);
}

void PostgresConnection::begin() {
    // The server may have restarted since the last transaction. Nothing has been asked of it yet, so this is safe.
    if (m_link.isOpen()) {
        try {
            start();
            return;
        } catch (const Failure&) {
            if (m_link.isOpen()) {
                throw;
            }
        }
    }
    m_link.open();
    start();
}

void PostgresConnection::commit() {
    for (const auto& [table, last] : m_lastIds) {
        if (last != m_storedIds[table]) {
            write(QString("UPDATE ledger_state SET number = %1 WHERE name = '%2'").arg(last).arg(table.c_str()), -1);
        }
    }
    try {
        runInTransaction(takeHeldBack() + "COMMIT");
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
    takeHeldBack();
    try {
        if (std::exchange(m_inTransaction, false) && m_link.isOpen()) {
            m_link.run("ROLLBACK");
        }
    } catch (const Failure& failure) {
        qDebug("The server rolls back by itself: %s", failure.what());
    }
}

// After an error the server answers COMMIT by rolling back, without a complaint, so nothing more may be sent.
QSqlQuery PostgresConnection::runInTransaction(const QString& statements, std::optional<int> wanted) {
    if (!m_inTransaction) {
        throw Failure(Problem::Storage, Text::tr("The request was cancelled."));
    }
    auto abandon = qScopeGuard([this] { rollback(); });
    QSqlQuery result = m_link.run(statements, wanted);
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

void PostgresConnection::write(const QString& sql, qsizetype rowsStart) {
    ++m_writes;
    m_heldBackLength += sql.size();
    if (rowsStart < 0) {
        const qsizetype length = m_heldBackLength;
        m_heldBack = takeHeldBack() + sql + u';';
        m_heldBackLength = length;
    } else {
        // No table refers to another, so rows may pass those of other tables.
        QString& rows = m_heldBackRows[sql.first(rowsStart)];
        rows.append(rows.isEmpty() ? "" : ",").append(QStringView(sql).sliced(rowsStart));
    }
    if (m_heldBackLength > mostHeldBack) {
        runInTransaction(takeHeldBack());
    }
}

QString PostgresConnection::takeHeldBack() {
    for (const auto& [start, rows] : std::exchange(m_heldBackRows, {})) {
        m_heldBack.append(start).append(rows).append(u';');
    }
    m_heldBackLength = 0;
    return std::exchange(m_heldBack, {});
}

QSqlQuery PostgresConnection::read(const QString& sql) {
    if (m_cancelled != nullptr && m_cancelled->load()) {
        throw Failure(Problem::Cancelled, Text::tr("The request was cancelled."));
    }
    if (m_heldBackLength > 0) {
        runInTransaction(takeHeldBack());
    }
    return runInTransaction(sql, 0);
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
