#pragma once

#include "store/connection.h"

namespace oncebook {

class PostgresStore;

/// A copy has forgotten every later claim, so in each of these its flows are paused before it gets its name.

/// Writes what `snapshot` sees, from either store, to a new file, and verifies that. Returns the number of its items.
qint64 writeBackup(Connection& snapshot, const QString& path, const QString& actor, Instant now);
/// Makes a new ledger, in a file or in a database, and leaves the backup as it is.
qint64 restoreBackup(const QString& backup, const QString& path, const QString& actor);
qint64 restoreBackup(const QString& backup, PostgresStore& target, const QString& actor);

} // namespace oncebook
