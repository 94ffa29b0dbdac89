#include "store/foreign_table.h"

#include "core/failure.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QSqlDatabase>

#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

namespace oncebook {

namespace {
void withForeignFile(const QString& path, const std::function<QSqlError(QSqlDatabase&)>& use) {
    const QString name = "foreign-" + randomId();
    const auto remove = qScopeGuard([&name] { QSqlDatabase::removeDatabase(name); });
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", name);
    database.setDatabaseName(path);
    database.setConnectOptions("QSQLITE_OPEN_READONLY");
    if (const QSqlError error = database.open() ? use(database) : database.lastError(); error.isValid()) {
        throw badRequest(Text::tr("Cannot read %1: %2").arg(path, error.text()));
    }
}
} // namespace

QStringList foreignTables(const QString& path) {
    QStringList tables;
    withForeignFile(path, [&tables](const QSqlDatabase& database) {
        tables = database.tables().filter(QRegularExpression("^(?!sqlite_)"));
        return database.lastError();
    });
    return tables;
}

void readForeignTable(const QString& path, const QString& table, const std::function<bool(const QStringList&)>& visit) {
    withForeignFile(path, [&](const QSqlDatabase& database) {
        QSqlQuery query(database);
        query.setForwardOnly(true);
        query.exec("SELECT * FROM \"" + QString(table).replace(u'"', "\"\"") + u'"');
        QStringList cells;
        for (int i = 0; i < query.record().count(); ++i) {
            cells << query.record().fieldName(i);
        }
        while (visit(cells) && query.next()) {
            for (int i = 0; i < cells.size(); ++i) {
                cells[i] = query.value(i).toString();
            }
        }
        return query.lastError();
    });
}

} // namespace oncebook
