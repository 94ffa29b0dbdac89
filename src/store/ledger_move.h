#pragma once

#include "store/postgres/postgres_store.h"

namespace oncebook {

/// Retires the file, which then refuses every write, and makes the same ledger in the database. Returns its items.
/// If that fails, the file stays retired, and the move can be made again.
qint64 moveLedger(const QString& path, PostgresStore& target);

} // namespace oncebook
