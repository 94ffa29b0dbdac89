#pragma once

#include <QString>

namespace oncebook {

/// Throws if the path leads to a ledger, a backup of one, or a file that a ledger keeps beside it.
void refuseToOverwriteLedger(const QString& path);

/// It appears whole, readable by its owner only, or not at all.
void saveFile(const QString& path, const QByteArray& bytes);

} // namespace oncebook
