#pragma once

#include "store/sqlite/sqlite_connection.h"

namespace oncebook {

/// Pauses every flow of a copy, which has forgotten all later claims.
void pauseAsCopy(SqliteConnection& copy, const QString& actor, Instant now);

/// In the old format, so that the older version can still open it. One left by a migration that failed is kept too.
void backUpBeforeMigration(SqliteConnection& source, const QString& path);

} // namespace oncebook
