#pragma once

#include "store/connection.h"

namespace oncebook {

class PostgresStore;

/// Copies every row between an SQLite file and a PostgreSQL database, in either direction, within their transactions.
/// Then reads the copy back, and refuses one that differs. The search index is left to be built anew.
void copyLedger(Connection& from, Connection& to);

/// Retires the file, which then refuses every write, and makes the same ledger in the database. Returns its items.
/// If that fails, the file stays retired, and the move can be made again.
qint64 moveLedger(const QString& path, PostgresStore& target);

} // namespace oncebook
