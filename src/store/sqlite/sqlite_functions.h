#pragma once

struct sqlite3;

namespace oncebook {

/// Gives SQL the ledger's own ideas of text, payload fields, amounts and causes, which filters are written in.
/// The schema uses none of them, so any SQLite tool can read a ledger.
void addSqlFunctions(sqlite3* handle);

} // namespace oncebook
