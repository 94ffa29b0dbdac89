#pragma once

#include "ledger/open_ledger.h"
#include "ledger/requests/backups.h"

namespace oncebook {

/// Whole ledgers: backing up, restoring and moving. These block.

/// Into a new file on this machine, wherever the ledger is.
BackupMade backUpLedger(Ledger& ledger, const QString& path);
/// Makes a new ledger at `location`, a file or a database, with every flow paused. Returns the number of its items.
qint64 restoreLedger(const QString& backup, const QString& location);
qint64 moveLedgerToDatabase(const QString& path, const QString& url);

} // namespace oncebook
