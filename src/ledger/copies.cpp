#include "ledger/copies.h"

#include "net/sha256.h"
#include "store/backup.h"
#include "store/ledger_move.h"
#include "store/postgres/postgres_store.h"
#include "store/sqlite/draft_file.h"

#include <QFileInfo>

namespace oncebook {

BackupMade backUpLedger(Ledger& ledger, const QString& path) {
    if (!ledger.isRemote()) {
        return ledger.call(WriteBackup{QFileInfo(path).absoluteFilePath()});
    }
    DraftFile draft(path);
    BackupMade made = ledger.call(StageBackup{});
    Sha256 hash;
    for (FetchBackup fetch{made.file};;) {
        const QByteArray piece = QByteArray::fromBase64(ledger.call(fetch).base64.toLatin1());
        if (piece.isEmpty()) {
            break;
        }
        if (draft.file().write(piece) != piece.size()) {
            throw Failure(Problem::Storage, Text::tr("Cannot write %1: %2").arg(path, draft.file().errorString()));
        }
        hash.add(piece);
        fetch.offset += piece.size();
    }
    if (hash.finishAsHex() != made.sha256) {
        throw Failure(Problem::Storage, Text::tr("The copy is not sound, and was not kept: %1").arg("SHA-256"));
    }
    draft.publish();
    made.file = path;
    return made;
}

qint64 restoreLedger(const QString& backup, const QString& location) {
    if (kindOfLocation(location) == LocationKind::File) {
        return restoreBackup(backup, location, systemUserName());
    }
    if (kindOfLocation(location) != LocationKind::Database) {
        throw badRequest(Text::tr("This needs a ledger's file or its postgresql:// address, and %1:// is neither.")
                             .arg(location.section("://", 0, 0)));
    }
    PostgresStore target(location);
    return restoreBackup(backup, target, systemUserName());
}

qint64 moveLedgerToDatabase(const QString& path, const QString& url) {
    if (kindOfLocation(path) != LocationKind::File || kindOfLocation(url) != LocationKind::Database) {
        throw badRequest(Text::tr("A ledger is moved from a file to a postgresql:// address."));
    }
    PostgresStore target(url);
    return moveLedger(path, target);
}

} // namespace oncebook
