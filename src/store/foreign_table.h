#pragma once

#include <QStringList>

#include <functional>

/// Somebody else's SQLite file, opened only for reading.
namespace oncebook {

QStringList foreignTables(const QString& path);
/// The column names, and then each row, until `visit` returns false.
void readForeignTable(const QString& path, const QString& table, const std::function<bool(const QStringList&)>& visit);

} // namespace oncebook
