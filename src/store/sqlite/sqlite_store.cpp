#include "store/sqlite/sqlite_store.h"

#include "store/sqlite/sqlite_connection.h"

#include <QDir>
#include <QScopeGuard>
#include <QtEndian>

#include <fcntl.h>
#include <unistd.h>

namespace oncebook {

namespace {

constexpr qint32 applicationId = 0x4F4E4345; // "ONCE"
constexpr qsizetype versionOffset = 60;
constexpr qsizetype applicationIdOffset = 68;

std::unique_ptr<SqliteConnection> openLedgerFile(const QString& path, Access access, qint64 newestKnown) {
    const QFileInfo file(path);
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
    if (!header.startsWith("SQLite format 3")
        || qFromBigEndian<qint32>(header.constData() + applicationIdOffset) != applicationId) {
        throw notALedger();
    }
    refuseNewer(path, qFromBigEndian<qint32>(header.constData() + versionOffset), newestKnown);
    // The header lags behind a migration that is still in the log.
    refuseNewer(path, connection->value<qint64>("PRAGMA user_version"), newestKnown);
    connection->adopt(newestKnown);
    return connection;
}

void runMigrations(SqliteConnection& connection, const Migrations& migrations) {
    for (auto version = connection.value<qsizetype>("PRAGMA user_version"); version < migrations.size(); ++version) {
        connection.runScript(migrations.at(version) + ";PRAGMA user_version = " + QByteArray::number(version + 1));
    }
}

void syncFolder(const QString& folder) {
    const int descriptor = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC);
    const auto closeFolder = qScopeGuard([descriptor] { ::close(descriptor); });
    if (descriptor < 0 || ::fsync(descriptor) != 0) {
        throw Failure(Problem::Storage, Text::tr("Cannot write %1: %2").arg(folder, qt_error_string(errno)));
    }
}

} // namespace

Migrations shippedMigrations() {
    Migrations scripts;
    for (const QFileInfo& entry : QDir(":/sql/sqlite").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        file.open(QIODevice::ReadOnly);
        scripts << file.readAll();
    }
    return scripts;
}

SqliteStore::SqliteStore(QString path, Migrations migrations)
    : m_path(std::move(path)), m_migrations(std::move(migrations)) {}

void SqliteStore::create() {
    const QFileInfo file(m_path);
    if (file.exists() || file.isSymLink()) {
        throw Failure(Problem::Conflict, Text::tr("%1 exists already, and was left untouched.").arg(m_path));
    }
    if (QFileInfo(m_path + "-wal").size() > 0) {
        throw Failure(
            Problem::Conflict,
            Text::tr("%1 holds the last changes of a ledger that was here. Move it away first.").arg(m_path + "-wal"));
    }
    QDir().mkpath(file.absolutePath());
    const QString draftPath = file.absoluteFilePath() + ".new-" + randomId().left(8);
    const auto removeDraft = qScopeGuard([&draftPath] { QFile::remove(draftPath); });
    QFile draft(draftPath);
    const auto cannotWrite = [&] {
        return Failure(Problem::Storage, Text::tr("Cannot write %1: %2").arg(m_path, draft.errorString()));
    };
    if (!draft.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        throw cannotWrite();
    }
    draft.close();
    {
        SqliteConnection connection(draftPath, Access::Write);
        connection.runScript("PRAGMA synchronous = FULL; BEGIN; PRAGMA application_id = "
                             + QByteArray::number(applicationId));
        runMigrations(connection, m_migrations);
        connection.runScript("COMMIT; PRAGMA journal_mode = WAL");
    }
    if (!draft.rename(file.absoluteFilePath())) {
        throw cannotWrite();
    }
    syncFolder(file.absolutePath());
}

std::unique_ptr<Connection> SqliteStore::connect(Access access) {
    const std::lock_guard oneAtATime(m_migrating);
    std::unique_ptr<SqliteConnection> connection = openLedgerFile(m_path, access, m_migrations.size());
    if (connection->value<qsizetype>("PRAGMA user_version") < m_migrations.size()) {
        const std::unique_ptr<SqliteConnection> writer = openLedgerFile(m_path, Access::Write, m_migrations.size());
        const auto undo = qScopeGuard([&writer] { writer->rollback(); });
        writer->begin();
        runMigrations(*writer, m_migrations);
        writer->commit();
    }
    if (!m_syncsEachCommit) {
        connection->runScript("PRAGMA synchronous = NORMAL");
    }
    return connection;
}

} // namespace oncebook
