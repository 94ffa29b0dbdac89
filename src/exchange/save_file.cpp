#include "exchange/save_file.h"

#include "store/sqlite/sqlite_store.h"

#include <QFileInfo>
#include <QSaveFile>

namespace oncebook {

void refuseToOverwriteLedger(const QString& path) {
    const QFileInfo file(path);
    const QString real = file.exists() ? file.canonicalFilePath() : path;
    const auto isBesideLedger = [&real](const QString& suffix) {
        return real.endsWith(suffix) && isLedgerFile(real.chopped(suffix.size()));
    };
    // The names also tell of a ledger that is damaged, and of a log whose ledger has been moved.
    if (QFile::exists(real + "-lock") || real.endsWith("-wal") || isLedgerFile(real)
        || std::ranges::any_of(QStringList{"-shm", "-lock", "-queue"}, isBesideLedger)) {
        throw badRequest(Text::tr("%1 belongs to a ledger, and was left untouched.").arg(path));
    }
}

void saveFile(const QString& path, const QByteArray& bytes) {
    refuseToOverwriteLedger(path);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        || file.write(bytes) != bytes.size() || !file.commit()) {
        throw Failure(Problem::Storage, Text::tr("Cannot write %1: %2").arg(path, file.errorString()));
    }
}

} // namespace oncebook
