#pragma once

#include "store/connection.h"

namespace oncebook {

/// New rows of an item's tables, kept back until another statement might see them. One statement for many rows takes
/// half as long, since SQLite then opens each index once, and stays at its end.
class HeldInserts {
public:
    /// Runs an INSERT now, and returns the id of its last row.
    using Runner = std::function<qint64(std::string_view sql, std::span<const SqlValue> values)>;

    explicit HeldInserts(Runner run) : m_run(std::move(run)) {}

    /// Returns the id that the row has or will have, or nothing if this is no statement to hold.
    std::optional<qint64> add(std::string_view sql, std::span<const SqlValue> row);
    void writeAll();
    void drop() noexcept;

    /// Of rows not yet written.
    [[nodiscard]] qint64 count() const;

private:
    struct HeldTable {
        std::string_view head;
        bool hasIds = false;
        std::vector<std::string> statements; ///< for one row, for two, and so on
        SqlValues values;
        size_t rows = 0;
        std::optional<qint64> lastId; ///< while nothing else has run since the table's last row
    };

    void write(HeldTable& table);

    Runner m_run;
    std::array<HeldTable, 4> m_tables{{{.head = "INSERT INTO items (", .hasIds = true},
                                       {.head = "INSERT INTO attempts ("},
                                       {.head = "INSERT INTO payloads (", .hasIds = true},
                                       {.head = "INSERT INTO events (", .hasIds = true}}};
};

} // namespace oncebook
