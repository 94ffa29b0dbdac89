#pragma once

#include "store/connection.h"

namespace oncebook {

/// Copies every row between an SQLite file and a PostgreSQL database, in either direction, within their transactions.
/// Then reads the copy back, and refuses one that differs. The search index is left to be built anew.
void copyLedger(Connection& from, Connection& to);

} // namespace oncebook
