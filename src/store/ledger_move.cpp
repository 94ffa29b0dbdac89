#include "store/ledger_move.h"

#include "store/consistency.h"
#include "store/ledger_copy.h"
#include "store/sqlite/sqlite_connection.h"
#include "store/sqlite/sqlite_store.h"

namespace oncebook {

namespace {

/// Every write raises a number in `meta`, so the file itself refuses them all, whichever process has it open.
constexpr const char* refuseWrites =
    "CREATE TRIGGER IF NOT EXISTS retiring BEFORE INSERT ON meta BEGIN SELECT RAISE(ABORT, 'it is retired, for a move "
    "to PostgreSQL that has not finished'); END";

void commitScript(SqliteConnection& file, const QByteArray& script) {
    const auto undo = qScopeGuard([&file] { file.rollback(); });
    file.begin();
    file.runScript(script);
    file.commit();
}

} // namespace

qint64 moveLedger(const QString& path, PostgresStore& target) {
    SqliteStore source(path);
    const std::unique_ptr<Connection> opened = source.connect(Access::Write);
    auto& file = dynamic_cast<SqliteConnection&>(*opened);
    qint64 items = 0;
    // By now the database has been reached, and found empty.
    target.create([&](Connection& db) {
        commitScript(file, refuseWrites);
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
    // From here on what it holds is stale, so it is neither read, backed up nor moved again.
    commitScript(file, "PRAGMA user_version = " + QByteArray::number(formatOfRetired));
    return items;
}

} // namespace oncebook
