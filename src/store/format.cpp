#include "store/format.h"

#include "core/failure.h"
#include <QDir>

namespace oncebook {

Migrations shippedMigrations() {
    Migrations scripts;
    for (const QFileInfo& entry : QDir(":/sql/sqlite").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        file.open(QIODevice::ReadOnly);
        scripts << file.readAll();
    }
    return scripts;
}

void refuseNewer(const QString& path, qint64 version, qint64 newestKnown) {
    if (version == formatOfRetired) {
        throw Failure(
            Problem::Storage,
            Text::tr("%1 is retired, since it has been moved to PostgreSQL. Use the database's address.").arg(path));
    }
    if (version > newestKnown) {
        throw Failure(Problem::NewerLedger, Text::tr("%1 is from a newer version of Oncebook: its format is %2, and "
                                                     "this version reads up to %3. It was left untouched.")
                                                .arg(path, QString::number(version), QString::number(newestKnown)));
    }
}

} // namespace oncebook
