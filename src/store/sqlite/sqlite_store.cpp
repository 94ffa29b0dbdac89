#include "store/sqlite/sqlite_store.h"

#include "store/sqlite/draft_file.h"
#include "store/sqlite/paused_copy.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QtEndian>

namespace oncebook {

namespace {

constexpr qint32 applicationId = 0x4F4E4345; // "ONCE"
constexpr qsizetype versionOffset = 60;
constexpr qsizetype applicationIdOffset = 68;

bool isLedgerHeader(const QByteArray& header) {
    return header.startsWith("SQLite format 3")
           && qFromBigEndian<qint32>(header.constData() + applicationIdOffset) == applicationId;
}

} // namespace

bool isLedgerFile(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && isLedgerHeader(SqliteConnection(file.canonicalFilePath(), Access::Read).fileHeader());
}

std::unique_ptr<SqliteConnection> openLedgerFile(const QString& path, Access access, qint64 newestKnown) {
    const QFileInfo file(path);
    static const QRegularExpression hostAndPort(R"(^[\w.-]+:\d+\z)");
    if (!file.exists() && hostAndPort.match(path).hasMatch()) {
        throw Failure(
            Problem::NoLedger,
            Text::tr("There is no ledger at %1. A service's address starts with http:// or https://.").arg(path));
    }
    if (!file.exists()) {
        throw Failure(
            Problem::NoLedger,
            Text::tr("There is no ledger at %1. Check the path, or make one with “oncebook init”.").arg(path));
    }
    const auto notALedger = [&path] {
        return Failure(Problem::NotALedger, Text::tr("%1 is not an Oncebook ledger. It was left untouched.").arg(path));
    };
    if (!file.isFile()) {
        throw notALedger();
    }
    // One name for the file, so that every process finds the same lock.
    auto connection = std::make_unique<SqliteConnection>(file.canonicalFilePath(), access);
    const QByteArray header = connection->fileHeader();
    if (!isLedgerHeader(header)) {
        throw notALedger();
    }
    refuseNewer(path, qFromBigEndian<qint32>(header.constData() + versionOffset), newestKnown);
    // The header lags behind a migration that is still in the log.
    refuseNewer(path, connection->value<qint64>("PRAGMA user_version"), newestKnown);
    connection->adopt(newestKnown);
    return connection;
}

void runMigrations(SqliteConnection& connection, const Migrations& migrations) {
    connection.runScript("PRAGMA application_id = " + QByteArray::number(applicationId));
    for (auto version = connection.value<qsizetype>("PRAGMA user_version"); version < migrations.size(); ++version) {
        connection.runScript(migrations.at(version) + ";PRAGMA user_version = " + QByteArray::number(version + 1));
    }
}

SqliteStore::SqliteStore(QString path, Migrations migrations)
    : m_path(std::move(path)), m_migrations(std::move(migrations)) {}

void SqliteStore::create() {
    DraftFile draft(m_path);
    draft.db().runScript("BEGIN");
    runMigrations(draft.db(), m_migrations);
    draft.db().runScript("COMMIT");
    draft.publish();
}

std::unique_ptr<Connection> SqliteStore::connect(Access access) {
    const std::scoped_lock oneAtATime(m_migrating);
    std::unique_ptr<SqliteConnection> connection = openLedgerFile(m_path, access, m_migrations.size());
    if (connection->value<qsizetype>("PRAGMA user_version") < m_migrations.size()) {
        const std::unique_ptr<SqliteConnection> writer = openLedgerFile(m_path, Access::Write, m_migrations.size());
        // It outlives the transaction, since closing it takes the lock.
        const std::unique_ptr<SqliteConnection> reader = openLedgerFile(m_path, Access::Read, m_migrations.size());
        const auto undo = qScopeGuard([&writer] { writer->rollback(); });
        writer->begin();
        // Another process may have migrated it while this one waited for the lock.
        if (const auto format = writer->value<qsizetype>("PRAGMA user_version"); format < m_migrations.size()) {
            backUpBeforeMigration(*reader, QString("%1.format-%2.bak").arg(m_path, QString::number(format)));
        }
        runMigrations(*writer, m_migrations);
        writer->commit();
    }
    if (!m_syncsEachCommit) {
        connection->skipSyncs();
    }
    return connection;
}

} // namespace oncebook
