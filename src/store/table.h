#pragma once

#include "store/connection.h"

namespace oncebook {

/// Reads and writes rows of type `Shape::Row`, whose columns `Shape::form` lists as a JSON form would.
/// The first `Shape::keyColumns` of them identify a row.
template <class Shape>
class Table {
public:
    using Row = Shape::Row;

    /// The column names, each after `prefix`.
    static std::string columns(const char* prefix = "") {
        std::string list;
        for (const std::string& name : columnNames()) {
            list += (list.empty() ? "" : ", ") + (prefix + name);
        }
        return list;
    }

    static Row read(Rows& rows) {
        Row row{};
        Shape::form(row, [&rows](const char*, auto& member, auto...) { rows.read(member); });
        return row;
    }

    /// `rest` is whatever follows the table's name.
    static std::vector<Row> select(Connection& db, const Sql& rest) {
        static const std::string head = "SELECT " + columns() + " FROM " + Shape::name + ' ';
        std::vector<Row> all;
        for (Rows rows = db.run(head + rest.text, rest.values); rows.next();) {
            all.push_back(read(rows));
        }
        return all;
    }

    static std::optional<Row> find(Connection& db, const Sql& rest) {
        std::vector<Row> all = select(db, rest);
        return all.empty() ? std::optional<Row>() : std::move(all.front());
    }

    /// A first column named "id" is left to the database, and returned.
    static qint64 insert(Connection& db, const Row& row) {
        static const size_t first = columnNames().front() == "id" ? 1 : 0;
        static const std::string sql = [] {
            std::string list;
            std::string marks;
            for (const std::string& name : std::span(columnNames()).subspan(first)) {
                list += (list.empty() ? "" : ", ") + name;
                marks += marks.empty() ? "?" : ", ?";
            }
            return std::string("INSERT INTO ") + Shape::name + " (" + list + ") VALUES (" + marks + ")";
        }();
        const SqlValues values = valuesOfRow(row);
        return db.insert(sql, std::span(values).subspan(first));
    }

    /// Writes only the columns that differ, which leaves the other indexes alone.
    static void update(Connection& db, const Row& before, const Row& after) {
        const SqlValues old = valuesOfRow(before);
        SqlValues fresh = valuesOfRow(after);
        std::string sql = std::string("UPDATE ") + Shape::name + " SET ";
        SqlValues values;
        for (size_t i = Shape::keyColumns; i < fresh.size(); ++i) {
            if (fresh[i] != old[i]) {
                sql.append(values.empty() ? "" : ", ").append(columnNames()[i]).append(" = ?");
                values.push_back(std::move(fresh[i]));
            }
        }
        if (values.empty()) {
            return;
        }
        for (size_t i = 0; i < Shape::keyColumns; ++i) {
            sql.append(i == 0 ? " WHERE " : " AND ").append(columnNames()[i]).append(" = ?");
            values.push_back(old[i]);
        }
        db.run(sql, values).next();
    }

private:
    static const std::vector<std::string>& columnNames() {
        static const std::vector<std::string> all = [] {
            std::vector<std::string> found;
            const Row row{};
            Shape::form(row, [&found](const char* name, const auto&, auto...) { found.emplace_back(name); });
            return found;
        }();
        return all;
    }

    static SqlValues valuesOfRow(const Row& row) {
        SqlValues values;
        values.reserve(columnNames().size());
        Shape::form(row, [&values](const char*, const auto& member, auto...) { values.push_back(toSql(member)); });
        return values;
    }
};

} // namespace oncebook
