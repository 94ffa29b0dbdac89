#include "console_runs.h"

#include <QSortFilterProxyModel>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QSqlTableModel>
#include <QTableView>

namespace oncebook::benchmark {

// The usual way to show a table in Qt.
void runTableModel(const QString& ledger, const QString& columns) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE");
    database.setDatabaseName(ledger);
    database.setConnectOptions("QSQLITE_OPEN_READONLY");
    if (!database.open()) {
        qFatal("Cannot open the ledger.");
    }
    database.exec("CREATE TEMP VIEW shown AS SELECT " + columns + " FROM items");
    QSqlTableModel table;
    table.setTable("shown");
    QSortFilterProxyModel sorted;
    sorted.setSourceModel(&table);
    QTableView view;
    view.setModel(&sorted);
    view.resize(1366, 700);
    view.show();

    print("\nQSqlTableModel with QSortFilterProxyModel",
          QString("%1 columns, with no claims arriving").arg(table.columnCount()));
    const auto report = [&view](const QString& what, const std::function<void()>& work) {
        const double start = wallClock();
        work();
        view.repaint();
        printTimes(what, {wallClock() - start});
    };
    report("first rows", [&] { table.select(); });
    report("jump to the end", [&] {
        while (table.canFetchMore()) {
            table.fetchMore();
        }
        view.scrollToBottom();
    });
    print("rows", QString::asprintf("%9d", sorted.rowCount()));
    report("sort by key", [&] { sorted.sort(table.record().indexOf("key")); });
    printPeakMemory();
}

} // namespace oncebook::benchmark
