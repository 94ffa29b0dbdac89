#pragma once

#include "store/connection.h"

namespace oncebook {

/// Checks the file, and what the ledger's promises imply about its rows. Returns a sentence for each fault.
QStringList findFaults(Connection& db);

} // namespace oncebook
