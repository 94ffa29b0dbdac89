#pragma once

#include <QByteArrayList>
#include <QString>

namespace oncebook {

/// The scripts that make each format version from the one before it, oldest first.
using Migrations = QByteArrayList;
Migrations shippedMigrations();

/// In place of its format, in a file that has been moved to a database.
constexpr qint64 formatOfRetired = 1'000'000;
/// And one that is retired.
void refuseNewer(const QString& path, qint64 version, qint64 newestKnown);

} // namespace oncebook
