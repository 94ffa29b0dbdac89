#include "store/ledger_copy.h"

#include "store/consistency.h"
#include "store/meta_rows.h"
#include "store/postgres/postgres_store.h"
#include "store/sqlite/sqlite_connection.h"
#include "store/sqlite/sqlite_store.h"

#include <QHash>

namespace oncebook {

namespace {

struct TableDigest {
    qint64 rows = 0;
    size_t sum = 0; ///< of the rows' hashes, so that their order does not matter

    void add(const SqlValues& row) {
        size_t hash = 1;
        for (const SqlValue& value : row) {
            hash = std::visit(
                [seed = (hash * 31) + value.index()]<class T>(const T& each) {
                    if constexpr (std::is_same_v<T, std::monostate>) {
                        return seed;
                    } else if constexpr (std::is_same_v<T, QString>) {
                        return qHash(storableInPostgres(each), seed);
                    } else {
                        return qHash(each, seed);
                    }
                },
                value);
        }
        ++rows;
        sum += hash;
    }
    bool operator==(const TableDigest&) const = default;
};

TableDigest readTable(Connection& db, const std::string& select, size_t columns,
                      const std::function<void(const SqlValues&)>& visit) {
    TableDigest digest;
    SqlValues row(columns);
    for (Rows rows = db.stream(select); rows.next();) {
        std::ranges::generate(row, [&rows] { return rows.take<SqlValue>(); });
        digest.add(row);
        visit(row);
    }
    return digest;
}

void copyTable(Connection& from, Connection& to, const QString& table, const std::vector<QString>& columns) {
    const QString names = QStringList(columns.begin(), columns.end()).join(", ");
    const std::string select = QString("SELECT %1 FROM %2").arg(names, table).toStdString();
    const std::string insert = QString("INSERT INTO %1 (%2) VALUES (%3)")
                                   .arg(table, names, QStringList(std::ssize(columns), "?").join(", "))
                                   .toStdString();
    const TableDigest written =
        readTable(from, select, columns.size(), [&](const SqlValues& row) { to.run(insert, row).next(); });
    if (readTable(to, select, columns.size(), [](const SqlValues&) {}) != written) {
        throw Failure(Problem::Storage, Text::tr("The copy is not sound, and was not kept: %1").arg(table));
    }
}

/// Every write raises a number in `meta`, so the file itself refuses them all, whichever version has it open.
void retire(SqliteConnection& file, const char* stage, const char* message) {
    const auto undo = qScopeGuard([&file] { file.rollback(); });
    file.begin();
    file.runScript(QByteArray("DROP TRIGGER IF EXISTS retiring; CREATE TRIGGER ") + stage
                   + " BEFORE INSERT ON meta BEGIN SELECT RAISE(ABORT, '" + message + "'); END");
    file.commit();
}

} // namespace

void copyLedger(Connection& from, Connection& to) {
    Connection& file = from.dialect() == Dialect::Sqlite ? from : to;
    for (const QString& table : file.values<QString>("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT "
                                                     "GLOB 'sqlite_*' AND name NOT GLOB 'item_text*'")) {
        copyTable(from, to, table, file.values<QString>("SELECT name FROM pragma_table_info(?)", table));
    }
    writeMeta(to, Meta::IndexedEvent, 0);
}

qint64 moveLedger(const QString& path, PostgresStore& target) {
    SqliteStore source(path);
    const std::unique_ptr<Connection> opened = source.connect(Access::Write);
    auto& file = dynamic_cast<SqliteConnection&>(*opened);
    if (file.value<bool>("SELECT 1 FROM sqlite_schema WHERE name = 'retired'")) {
        throw Failure(Problem::Conflict,
                      Text::tr("%1 has been moved already. A second copy would grant its keys again.").arg(path));
    }
    qint64 items = 0;
    // By now the database has been reached, and found empty.
    target.create([&](Connection& db) {
        retire(file, "retiring", "it is retired, for a move to PostgreSQL that has not finished");
        const std::unique_ptr<Connection> reader = source.connect(Access::Read);
        const auto end = qScopeGuard([&reader] { reader->rollback(); });
        reader->begin();
        copyLedger(*reader, db);
        if (const QStringList faults = findFaults(db); !faults.isEmpty()) {
            throw Failure(Problem::Storage,
                          Text::tr("The copy is not sound, and was not kept: %1").arg(faults.join("; ")));
        }
        items = db.value<qint64>("SELECT count(*) FROM items");
    });
    retire(file, "retired", "it is retired, since it has been moved to PostgreSQL");
    return items;
}

} // namespace oncebook
