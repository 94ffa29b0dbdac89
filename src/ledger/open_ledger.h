#pragma once

#include "core/location.h"
#include "ledger/ledger.h"

namespace oncebook {

Instant systemTime();
QString systemUserName();

/// How a service is reached.
struct Credentials {
    QString token;
    QString caFile; ///< a private authority to trust, in place of the system's

    /// From ONCEBOOK_TOKEN and ONCEBOOK_CA_FILE.
    static Credentials ofEnvironment();
};

struct LedgerOptions {
    Clock clock; ///< in place of the store's own
    /// Whoever can open the file or the database is an admin under this name.
    QString userName = systemUserName();
    /// Only for filling a demo, which is thrown away if that is interrupted: commits are not synced one by one.
    bool isDraft = false;
    Credentials credentials;
};

/// `given`, else ONCEBOOK_LEDGER, else a file in the user's data folder. Touches no disk.
QString ledgerLocation(const std::optional<QString>& given);
QString defaultDemoLocation();

/// Makes a new, empty ledger in a file or a database. Nothing makes one unasked.
void createLedger(const QString& location);

/// Touches no disk or network itself: if there is no usable ledger at `location`, each request fails and says why.
std::unique_ptr<Ledger> openLedger(const QString& location, LedgerOptions options = {});

} // namespace oncebook
