#include "store/sqlite/sqlite_connection.h"

#include "store/format.h"
#include "store/sqlite/commit_writes.h"
#include "store/sqlite/early_sync.h"
#include "store/sqlite/sqlite_functions.h"
#include "store/sqlite/sqlite_statements.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlError>
#include <QUrl>

#include <sqlite3.h>

namespace oncebook {

namespace {
constexpr int headerBytes = 100;
constexpr int stepsBetweenChecks = 2000;
constexpr int busyMilliseconds = 10'000;
constexpr Duration scrubWait = 100ms;
} // namespace

SqliteConnection::SqliteConnection(const QString& path, Access access)
    : m_path(path), m_access(access), m_name("oncebook-" + randomId()), m_writeLock(path) {
    // Its count of memory takes a lock in every allocation.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    // Only a URI can say "do not create".
    const QString uri = QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) + "?mode=rw";
    if (const std::optional<QString> error = access == Access::Write ? openNatively(uri) : openThroughQt(uri)) {
        close();
        const QFileInfo file(path);
        const QString cause = file.exists() && !file.isReadable() ? qt_error_string(EACCES) : *error;
        throw Failure(Problem::Storage, Text::tr("Cannot open %1: %2").arg(path, cause));
    }
    sqlite3_busy_timeout(m_handle, busyMilliseconds);
    sqlite3_db_config(m_handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    addSqlFunctions(m_handle);
    sqlite3_progress_handler(
        m_handle, stepsBetweenChecks,
        [](void* self) {
            const auto* connection = static_cast<const SqliteConnection*>(self);
            return connection->isCancelled() || connection->m_patience.hasExpired() ? 1 : 0;
        },
        this);
}

SqliteConnection::~SqliteConnection() {
    forgetStatements();
    try {
        // The last connection to close folds the log into the file, which is a checkpoint like any other.
        if (m_adopted) {
            m_writeLock.lock();
            sqlite3_db_config(m_handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
        }
    } catch (const Failure& failure) {
        qDebug("Leaving the log for the next process: %s", failure.what());
    }
    close();
}

std::optional<QString> SqliteConnection::openNatively(const QString& uri) {
    constexpr int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_EXRESCODE;
    const int code = sqlite3_open_v2(uri.toUtf8().constData(), &m_handle, flags, nullptr);
    return code == SQLITE_OK ? std::nullopt : std::optional<QString>(sqlite3_errmsg(m_handle));
}

std::optional<QString> SqliteConnection::openThroughQt(const QString& uri) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_name);
    database.setDatabaseName(uri);
    database.setConnectOptions("QSQLITE_OPEN_URI");
    if (!database.open()) {
        return database.lastError().databaseText();
    }
    m_handle = *static_cast<sqlite3* const*>(database.driver()->handle().constData());
    return std::nullopt;
}

void SqliteConnection::close() noexcept {
    if (m_access == Access::Write) {
        sqlite3_close_v2(m_handle);
    } else {
        QSqlDatabase::removeDatabase(m_name);
    }
}

QByteArray SqliteConnection::fileHeader() {
    // Through SQLite's own descriptor: closing one of ours would drop every lock that this process has on the file.
    sqlite3_file* file = nullptr;
    sqlite3_file_control(m_handle, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    QByteArray header(headerBytes, '\0');
    if (file == nullptr || file->pMethods == nullptr
        || file->pMethods->xRead(file, header.data(), headerBytes, 0) != SQLITE_OK) {
        return {};
    }
    return header;
}

void SqliteConnection::adopt(qint64 newestKnownFormat) {
    m_adopted = true;
    m_newestKnownFormat = newestKnownFormat;
    if (m_access == Access::Read) {
        runScript("PRAGMA query_only = 1");
        return;
    }
    runScript("PRAGMA synchronous = FULL; PRAGMA fullfsync = 1; PRAGMA secure_delete = 1; PRAGMA cache_size = -32000;"
              "PRAGMA journal_size_limit = 600000000; PRAGMA temp_store = MEMORY");
    m_syncsLog = value<QString>("PRAGMA journal_mode") == u"wal";
    // This turns SQLite's own checkpoints off.
    sqlite3_wal_hook(
        m_handle,
        [](void* pagesInLog, sqlite3*, const char*, int pages) {
            *static_cast<int*>(pagesInLog) = pages;
            return SQLITE_OK;
        },
        &m_pagesInLog);
}

void SqliteConnection::skipSyncs() {
    runScript("PRAGMA synchronous = NORMAL");
    m_syncsLog = false;
}

void SqliteConnection::runScript(const QByteArray& script) {
    writeNewRows();
    if (const int code = sqlite3_exec(m_handle, script.constData(), nullptr, nullptr, nullptr); code != SQLITE_OK) {
        fail(code, sqlite3_errmsg(m_handle));
    }
}

void SqliteConnection::copyPagesTo(SqliteConnection& target) {
    // In one step, since another process's write would start a stepped copy afresh.
    sqlite3_backup* copy = sqlite3_backup_init(target.m_handle, "main", m_handle, "main");
    const int stepped = copy == nullptr ? SQLITE_ERROR : sqlite3_backup_step(copy, -1);
    sqlite3_backup_finish(copy);
    if (stepped != SQLITE_DONE) {
        target.fail(stepped, sqlite3_errstr(stepped));
    }
    target.runScript("PRAGMA journal_mode = DELETE");
}

void SqliteConnection::begin() {
    // Writes to a file that has been deleted would succeed, and be gone with this process.
    int moved = 0;
    sqlite3_file_control(m_handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (moved != 0) {
        throw Failure(Problem::Storage, Text::tr("The ledger %1 was moved or deleted while it was open.").arg(m_path));
    }
    if (m_access == Access::Write) {
        // SQLite would say so only at the first change.
        if (sqlite3_db_readonly(m_handle, "main") == 1) {
            fail(SQLITE_READONLY, sqlite3_errstr(SQLITE_READONLY));
        }
        m_writeLock.lock();
    }
    execute(m_access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    // A newer version may have migrated the file since it was opened here.
    refuseNewer(m_path, value<qint64>("PRAGMA user_version"), m_newestKnownFormat);
}

void SqliteConnection::commit() {
    writeNewRows();
    {
        std::optional<CommitWrites> writes;
        if (m_syncsLog) {
            writes.emplace(m_handle);
        }
        execute("COMMIT");
    }
    checkpointIfDue();
    m_writeLock.unlock();
}

// One that fails loses nothing, and the commit before it stands.
void SqliteConnection::checkpointIfDue() noexcept {
    const bool scrubs = std::exchange(m_scrubs, false);
    const std::optional<Duration> wait = m_checkpoints.due(m_pagesInLog, [this] { return QFileInfo(m_path).size(); });
    if (!scrubs && !wait) {
        return;
    }
    sqlite3_busy_timeout(m_handle, static_cast<int>(wait.value_or(scrubWait).count()));
    std::optional<EarlySync> early;
    if (!scrubs) {
        early.emplace(m_handle);
    }
    sqlite3_wal_checkpoint_v2(m_handle, "main", scrubs ? SQLITE_CHECKPOINT_TRUNCATE : SQLITE_CHECKPOINT_RESTART,
                              nullptr, nullptr);
    sqlite3_busy_timeout(m_handle, busyMilliseconds);
}

void SqliteConnection::rollback() noexcept {
    m_held.drop();
    if (sqlite3_get_autocommit(m_handle) == 0) {
        sqlite3_exec(m_handle, "ROLLBACK", nullptr, nullptr, nullptr);
    }
    m_writeLock.unlock();
}

qint64 SqliteConnection::writeCount() const {
    return sqlite3_total_changes64(m_handle) + m_held.count();
}

qint64 SqliteConnection::insert(std::string_view sql, std::span<const SqlValue> values) {
    if (const std::optional<qint64> id =
            sqlite3_get_autocommit(m_handle) == 0 ? m_held.add(sql, values) : std::nullopt) {
        return *id;
    }
    writeNewRows();
    return insertNow(sql, values);
}

qint64 SqliteConnection::insertNow(std::string_view sql, std::span<const SqlValue> values) {
    runOnOlderRows(sql, values).next();
    return sqlite3_last_insert_rowid(m_handle);
}

QStringList SqliteConnection::checkIntegrity() {
    QStringList faults;
    for (const QString& line : values<QString>("PRAGMA integrity_check(20)")) {
        if (line != u"ok") {
            faults << line;
        }
    }
    for (const QString& guard : QStringList{"items_key", "decisions_once", "decisions_no_update", "decisions_no_delete",
                                            "decisions_no_replace"}) {
        if (!value<bool>("SELECT 1 FROM sqlite_schema WHERE name = ?", guard)) {
            faults << Text::tr("The guard %1 has been removed from the file.").arg(guard);
        }
    }
    return faults;
}

void SqliteConnection::setPatience(std::optional<Duration> patience) {
    m_patience = patience ? QDeadlineTimer(*patience, Qt::PreciseTimer) : QDeadlineTimer(QDeadlineTimer::Forever);
}

void SqliteConnection::fail(int code, const QString& message) const {
    const int lastSystemError = errno;
    const int primary = code & 0xFF;
    if (primary == SQLITE_INTERRUPT && !isCancelled()) {
        throw OutOfPatience();
    }
    if (primary == SQLITE_INTERRUPT) {
        throw Failure(Problem::Cancelled, Text::tr("The request was cancelled."));
    }
    int systemError = primary == SQLITE_IOERR || primary == SQLITE_CANTOPEN ? sqlite3_system_errno(m_handle) : 0;
    // SQLite does not note why a commit failed.
    if (const int detail = sqlite3_extended_errcode(m_handle);
        detail == SQLITE_IOERR_WRITE || detail == SQLITE_IOERR_FSYNC) {
        systemError = lastSystemError;
    }
    // It says "no such file" of a log that it was not allowed to make.
    if (systemError == ENOENT && sqlite3_db_readonly(m_handle, "main") == 1) {
        fail(SQLITE_READONLY, sqlite3_errstr(SQLITE_READONLY));
    }
    const QString cause = systemError == 0 ? message : message + " (" + qt_error_string(systemError) + u')';
    throw Failure(primary == SQLITE_BUSY ? Problem::Busy : Problem::Storage,
                  Text::tr("The ledger %1 cannot be used: %2").arg(m_path, cause));
}

std::shared_ptr<Statement> SqliteConnection::prepareForSpeed(std::string_view sql) {
    return prepareNatively(*this, m_handle, sql);
}

std::shared_ptr<Statement> SqliteConnection::prepare(std::string_view sql) {
    return m_access == Access::Write ? prepareNatively(*this, m_handle, sql)
                                     : prepareThroughQt(*this, QSqlDatabase::database(m_name, false), sql);
}

} // namespace oncebook
