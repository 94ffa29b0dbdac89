#include "store/sqlite/held_inserts.h"

#include "core/failure.h"

namespace oncebook {

namespace {

constexpr size_t mostRowsAtOnce = 16;

std::vector<std::string> statementsLike(std::string_view sql) {
    // OR FAIL spares SQLite a journal for undoing the statement. After a failure, the whole transaction is undone.
    std::string several = std::string(sql).insert(std::string_view("INSERT").size(), " OR FAIL");
    std::vector<std::string> all{std::string(sql)};
    while (all.size() < mostRowsAtOnce) {
        all.push_back(several.append(", ").append(sql.substr(sql.rfind('('))));
    }
    return all;
}

} // namespace

std::optional<qint64> HeldInserts::add(std::string_view sql, std::span<const SqlValue> row) {
    const std::span tables(m_tables);
    const auto table =
        std::ranges::find_if(tables, [sql](const HeldTable& each) { return sql.starts_with(each.head); });
    if (table == tables.end()) {
        return std::nullopt;
    }
    if (table->statements.empty()) {
        table->statements = statementsLike(sql);
    } else if (table->statements.front() != sql) {
        return std::nullopt;
    }
    // The first row is written at once, to learn its id. SQLite numbers the rest on from it.
    std::optional<qint64>& lastId = table->lastId;
    if (!lastId) {
        return lastId = m_run(sql, row);
    }
    const qint64 id = ++*lastId;
    table->values.insert(table->values.end(), row.begin(), row.end());
    if (++table->rows == mostRowsAtOnce) {
        write(*table);
    }
    return id;
}

void HeldInserts::write(HeldTable& table) {
    if (table.rows == 0) {
        return;
    }
    if (m_run(table.statements.at(table.rows - 1), table.values) != table.lastId && table.hasIds) {
        throw Failure(Problem::Storage, "SQLite numbered new rows out of turn.");
    }
    table.values.clear();
    table.rows = 0;
}

void HeldInserts::writeAll() {
    for (HeldTable& table : m_tables) {
        write(table);
        table.lastId.reset();
    }
}

void HeldInserts::drop() noexcept {
    for (HeldTable& table : m_tables) {
        table.values.clear();
        table.rows = 0;
        table.lastId.reset();
    }
}

qint64 HeldInserts::count() const {
    size_t rows = 0;
    for (const HeldTable& table : m_tables) {
        rows += table.rows;
    }
    return static_cast<qint64>(rows);
}

} // namespace oncebook
