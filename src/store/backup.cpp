#include "store/backup.h"

#include "store/consistency.h"
#include "store/ledger_copy.h"
#include "store/postgres/postgres_store.h"
#include "store/sqlite/draft_file.h"
#include "store/sqlite/paused_copy.h"
#include "store/sqlite/sqlite_store.h"

#include <QTemporaryDir>

namespace oncebook {

namespace {

qint64 finishCopy(DraftFile& draft, const QString& actor, Instant now) {
    pauseAsCopy(draft.db(), actor, now);
    if (const QStringList faults = findFaults(draft.db()); !faults.isEmpty()) {
        throw Failure(Problem::Storage, Text::tr("The copy is not sound, and was not kept: %1").arg(faults.join("; ")));
    }
    return draft.db().value<qint64>("SELECT count(*) FROM items");
}

qint64 restoreInto(DraftFile& draft, const QString& backup, const QString& actor) {
    if (!QFile::exists(backup)) {
        throw Failure(Problem::NoLedger,
                      Text::tr("Cannot read %1: %2").arg(backup, Text::tr("It is missing, or cannot be read.")));
    }
    openLedgerFile(backup, Access::Read, shippedMigrations().size())->copyPagesTo(draft.db());
    draft.db().runScript("BEGIN");
    runMigrations(draft.db(), shippedMigrations());
    draft.db().runScript("COMMIT");
    return finishCopy(draft, actor, draft.db().now());
}

} // namespace

qint64 writeBackup(Connection& snapshot, const QString& path, const QString& actor, Instant now) {
    DraftFile draft(path);
    if (auto* file = dynamic_cast<SqliteConnection*>(&snapshot)) {
        file->copyPagesTo(draft.db());
    } else {
        draft.db().runScript("BEGIN");
        runMigrations(draft.db(), shippedMigrations());
        copyLedger(snapshot, draft.db());
        draft.db().runScript("COMMIT");
    }
    const qint64 items = finishCopy(draft, actor, now);
    draft.publish();
    return items;
}

qint64 restoreBackup(const QString& backup, const QString& path, const QString& actor) {
    DraftFile draft(path);
    const qint64 items = restoreInto(draft, backup, actor);
    draft.publish();
    return items;
}

qint64 restoreBackup(const QString& backup, PostgresStore& target, const QString& actor) {
    const QTemporaryDir folder;
    DraftFile draft(folder.filePath("ledger"));
    const qint64 items = restoreInto(draft, backup, actor);
    target.create([&draft](Connection& db) { copyLedger(draft.db(), db); });
    return items;
}

} // namespace oncebook
