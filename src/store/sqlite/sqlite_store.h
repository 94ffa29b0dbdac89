#pragma once

#include "store/connection.h"

#include <mutex>

namespace oncebook {

/// The scripts that make each format version from the one before it, oldest first.
using Migrations = QByteArrayList;
Migrations shippedMigrations();

/// A ledger in one SQLite file, which any number of processes on this machine may share.
class SqliteStore : public Store {
public:
    explicit SqliteStore(QString path, Migrations migrations = shippedMigrations());

    /// Commits then reach the disk only at checkpoints. For filling a demo, where nothing acts on an acknowledgement.
    void skipSyncs() { m_syncsEachCommit = false; }

    /// Makes an empty ledger that only its owner can read. It appears whole or not at all, and replaces nothing.
    void create();

    /// Refuses, and leaves untouched, a file that is not a ledger or is from a newer version. Migrates an older one.
    std::unique_ptr<Connection> connect(Access access) override;

private:
    QString m_path;
    Migrations m_migrations;
    bool m_syncsEachCommit = true;
    std::mutex m_migrating;
};

} // namespace oncebook
