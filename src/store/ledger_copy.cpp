#include "store/ledger_copy.h"

#include "store/meta_rows.h"
#include "store/postgres/postgres_store.h"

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

} // namespace

void copyLedger(Connection& from, Connection& to) {
    Connection& file = from.dialect() == Dialect::Sqlite ? from : to;
    for (const QString& table : file.values<QString>("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT "
                                                     "GLOB 'sqlite_*' AND name NOT GLOB 'item_text*'")) {
        copyTable(from, to, table, file.values<QString>("SELECT name FROM pragma_table_info(?)", table));
    }
    writeMeta(to, Meta::IndexedEvent, 0);
}

} // namespace oncebook
