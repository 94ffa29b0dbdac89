#pragma once

#include "store/connection.h"
#include "store/format.h"

#include <mutex>

namespace oncebook {

class SqliteConnection;
/// Within a transaction: makes an empty file a ledger, or brings an older one up to date.
void runMigrations(SqliteConnection& connection, const Migrations& migrations);
/// By its first bytes, in any format. Throws if the file is there and cannot be read.
bool isLedgerFile(const QString& path);
/// As it is, in whatever older format.
std::unique_ptr<SqliteConnection> openLedgerFile(const QString& path, Access access, qint64 newestKnown);

/// A ledger in one SQLite file, which any number of processes on this machine may share.
class SqliteStore : public Store {
public:
    explicit SqliteStore(QString path, Migrations migrations = shippedMigrations());

    /// Commits then reach the disk only at checkpoints. For filling a demo, where nothing acts on an acknowledgement.
    void skipSyncs() { m_syncsEachCommit = false; }

    /// Only its owner can read it.
    void create() override;

    /// Refuses, and leaves untouched, a file that is not a ledger or is from a newer version. Backs up and migrates an
    /// older one.
    std::unique_ptr<Connection> connect(Access access) override;

private:
    QString m_path;
    Migrations m_migrations;
    bool m_syncsEachCommit = true;
    std::mutex m_migrating;
};

} // namespace oncebook
