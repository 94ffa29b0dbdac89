#include "ledger/open_ledger.h"

#include "ledger/local_ledger.h"
#include "ledger/remote_ledger.h"
#include "platform/this_process.h"
#include "store/postgres/postgres_store.h"
#include "store/sqlite/sqlite_store.h"

#include <QStandardPaths>

namespace oncebook {

namespace {

QString inDataFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/oncebook/" + name;
}

std::unique_ptr<Store> storeAt(const QString& location, bool isDraft) {
    if (kindOfLocation(location) == LocationKind::Database) {
        return std::make_unique<PostgresStore>(location);
    }
    if (kindOfLocation(location) != LocationKind::File) {
        throw badRequest(Text::tr("This needs a ledger's file or its postgresql:// address, and %1:// is neither.")
                             .arg(location.section("://", 0, 0)));
    }
    auto file = std::make_unique<SqliteStore>(location);
    if (isDraft) {
        file->skipSyncs();
    }
    return file;
}

} // namespace

Instant systemTime() {
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

QString systemUserName() {
    return QString::fromStdString(accountName());
}

Credentials Credentials::ofEnvironment() {
    return {qEnvironmentVariable("ONCEBOOK_TOKEN").trimmed(), qEnvironmentVariable("ONCEBOOK_CA_FILE")};
}

QString ledgerLocation(const std::optional<QString>& given) {
    // A variable that is set but empty is a script's slip, and must not quietly lead to some other ledger.
    const QString location = given.value_or(qEnvironmentVariable("ONCEBOOK_LEDGER", inDataFolder("ledger.db")));
    if (location.isEmpty()) {
        throw badRequest(Text::tr("The ledger's path is empty. Check --ledger and ONCEBOOK_LEDGER."));
    }
    return location;
}

QString defaultDemoLocation() {
    return inDataFolder("demo-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss") + ".db");
}

void createLedger(const QString& location) {
    storeAt(location, false)->create();
}

std::unique_ptr<Ledger> openLedger(const QString& location, LedgerOptions options) {
    if (kindOfLocation(location) == LocationKind::Service) {
        return openRemoteLedger(location, options.credentials);
    }
    return openLocalLedger(storeAt(location, options.isDraft), std::move(options.userName), options.clock);
}

} // namespace oncebook
