#pragma once

#include "store/sqlite/sqlite_connection.h"

class QSqlDatabase;

namespace oncebook {

std::shared_ptr<Statement> prepareThroughQt(const SqliteConnection& connection, const QSqlDatabase& database,
                                            std::string_view sql);
std::shared_ptr<Statement> prepareNatively(const SqliteConnection& connection, sqlite3* handle, std::string_view sql);

} // namespace oncebook
