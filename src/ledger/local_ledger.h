#pragma once

#include "ledger/ledger.h"

namespace oncebook {

Instant systemTime();
QString systemUserName();

struct LedgerOptions {
    Clock clock = systemTime;
    /// Whoever can open the file is an admin under this name.
    QString userName = systemUserName();
    /// Only for filling a demo, which is thrown away if that is interrupted: commits are not synced one by one.
    bool isDraft = false;
};

/// `given`, else ONCEBOOK_LEDGER, else a file in the user's data folder. Touches no disk.
QString ledgerLocation(const std::optional<QString>& given);
QString defaultDemoLocation();

/// Makes a new, empty ledger. This is the only way in which one comes to exist.
void createLedger(const QString& path);

/// Touches no disk itself: if there is no usable ledger at `location`, each request fails and says why.
std::unique_ptr<Ledger> openLedger(const QString& location, LedgerOptions options = {});

} // namespace oncebook
