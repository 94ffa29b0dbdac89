#include "store/backup.h"

#include "store/consistency.h"
#include "store/ledger_copy.h"
#include "store/meta_rows.h"
#include "store/postgres/postgres_store.h"
#include "store/sqlite/draft_file.h"
#include "store/sqlite/sqlite_store.h"

#include <QTemporaryDir>

namespace oncebook {

namespace {

/// In SQL that every format version understands.
void pauseAsCopy(SqliteConnection& copy, const QString& actor, Instant now) {
    if (!copy.value<bool>("SELECT 1 FROM sqlite_schema WHERE name = 'flows'")) {
        return;
    }
    copy.runScript("BEGIN; DROP TRIGGER IF EXISTS retiring; DROP TRIGGER IF EXISTS retired; DELETE FROM workers");
    // A copy of a backup has forgotten as much as that backup.
    const qint64 earlier = readMeta(copy, Meta::BackedUpAt);
    const Instant since = earlier == 0 ? now : Instant(Duration(earlier));
    copy.execute("INSERT INTO decisions (at, actor, subject, flow, action, outcome, note) SELECT ?, ?, 'flow', name, "
                 "'pause', 'applied', ? FROM flows WHERE paused = 0",
                 now, actor, QString("backup=" + formatInstant(since)));
    copy.execute("UPDATE flows SET paused = 1, version = version + 1 WHERE paused = 0");
    raiseMeta(copy, Meta::Flows);
    writeMeta(copy, Meta::BackedUpAt, millisecondsOf(since));
    copy.runScript("COMMIT");
}

qint64 finishCopy(DraftFile& draft, const QString& actor, Instant now) {
    pauseAsCopy(draft.db(), actor, now);
    if (const QStringList faults = findFaults(draft.db()); !faults.isEmpty()) {
        throw Failure(Problem::Storage, Text::tr("The copy is not sound, and was not kept: %1").arg(faults.join("; ")));
    }
    return draft.db().value<qint64>("SELECT count(*) FROM items");
}

qint64 restoreInto(DraftFile& draft, const QString& backup, const QString& actor) {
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

void backUpBeforeMigration(SqliteConnection& source, const QString& path) {
    // One that is there is older than the ledger is now, which may have been used since.
    if (QFile::exists(path)) {
        QFile::remove(path + ".earlier");
        QFile::rename(path, path + ".earlier");
    }
    DraftFile draft(path);
    source.copyPagesTo(draft.db());
    pauseAsCopy(draft.db(), "migration", source.now());
    draft.publish();
}

} // namespace oncebook
