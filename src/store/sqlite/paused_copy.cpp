#include "store/sqlite/paused_copy.h"

#include "store/meta_rows.h"
#include "store/sqlite/draft_file.h"

namespace oncebook {

// In SQL that every format version understands.
void pauseAsCopy(SqliteConnection& copy, const QString& actor, Instant now) {
    if (!copy.value<bool>("SELECT 1 FROM sqlite_schema WHERE name = 'flows'")) {
        return;
    }
    copy.runScript("BEGIN; DROP TRIGGER IF EXISTS retiring;  DELETE FROM workers");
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
