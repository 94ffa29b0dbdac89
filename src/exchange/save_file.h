#pragma once

#include "core/failure.h"

#include <QFile>
#include <QSaveFile>

namespace oncebook {

/// By its name, since opening a ledger's file here would drop this process's locks on it.
inline void refuseToOverwriteLedger(const QString& path) {
    if (QFile::exists(path + "-lock") || path.endsWith("-wal")) {
        throw badRequest(Text::tr("%1 belongs to a ledger, and was left untouched.").arg(path));
    }
}

/// It appears whole, readable by its owner only, or not at all.
inline void saveFile(const QString& path, const QByteArray& bytes) {
    refuseToOverwriteLedger(path);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        || file.write(bytes) != bytes.size() || !file.commit()) {
        throw Failure(Problem::Storage, Text::tr("Cannot write %1: %2").arg(path, file.errorString()));
    }
}

} // namespace oncebook
