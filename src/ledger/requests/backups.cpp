#include "ledger/requests/backups.h"

#include "ledger/context.h"
#include "net/sha256.h"
#include "store/backup.h"

#include <QDir>
#include <QRegularExpression>

namespace oncebook {

namespace {

constexpr qint64 bytesPerPiece = qint64{4} * 1024 * 1024;

QString stagedPath(const QString& name) {
    return QDir::temp().filePath("oncebook-backup-" + name);
}

} // namespace

BackupMade WriteBackup::handle(Context& context) const {
    const qint64 items = writeBackup(context.db(), path, context.actor().name, context.now());
    return {path, items, QFileInfo(path).size()};
}

BackupMade StageBackup::handle(Context& context) {
    for (const QFileInfo& left : QDir::temp().entryInfoList({"oncebook-backup-*"}, QDir::Files)) {
        if (left.lastModified().daysTo(QDateTime::currentDateTime()) > 1) {
            QFile::remove(left.filePath());
        }
    }
    const QString name = randomId();
    BackupMade made = WriteBackup{stagedPath(name)}.handle(context);
    QFile file(std::exchange(made.file, name));
    Sha256 hash;
    file.open(QIODevice::ReadOnly);
    for (QByteArray piece; !(piece = file.read(bytesPerPiece)).isEmpty();) {
        hash.add(piece);
    }
    made.sha256 = hash.finishAsHex();
    return made;
}

BackupPiece FetchBackup::handle(Context& /*context*/) const {
    static const QRegularExpression stagedName(R"(^[0-9a-f]{32}\z)");
    QFile staged(stagedPath(file));
    if (!stagedName.match(file).hasMatch() || !staged.open(QIODevice::ReadOnly) || !staged.seek(offset)) {
        throw Failure(Problem::NotFound, Text::tr("This service has no such backup waiting."));
    }
    const QByteArray piece = staged.read(bytesPerPiece);
    if (piece.isEmpty()) {
        staged.remove();
    }
    return {QString::fromLatin1(piece.toBase64())};
}

} // namespace oncebook
