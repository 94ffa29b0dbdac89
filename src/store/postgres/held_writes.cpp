#include "store/postgres/held_writes.h"

#include "store/postgres/postgres_store.h"

#include <QRegularExpression>

namespace oncebook {

namespace {

/// What stands for each column: its value if all rows agree on it, and else a column of `source`, which this makes.
QStringList expressionsFor(const std::vector<SqlValues>& rows, QString& source) {
    QStringList expressions;
    std::vector<size_t> varying;
    for (size_t column = 0; const SqlValue& first : rows.front()) {
        if (std::ranges::all_of(rows, [&](const SqlValues& row) { return row[column] == first; })) {
            appendLiteral(expressions.emplace_back(), first);
        } else {
            varying.push_back(column);
            expressions << "v.column" + QString::number(varying.size());
        }
        ++column;
    }
    if (varying.empty()) {
        source = rows.size() == 1 ? QString() : QString(" FROM generate_series(1, %1)").arg(rows.size());
        return expressions;
    }
    source = " FROM (VALUES ";
    for (const SqlValues& row : rows) {
        for (const size_t column : varying) {
            appendLiteral(source += column == varying.front() ? u'(' : u',', row[column]);
        }
        source += &row == &rows.back() ? QLatin1String(")) v") : QLatin1String("),");
    }
    return expressions;
}

QString statementFor(const RowWrite& kind, const std::vector<SqlValues>& rows) {
    QString source;
    QStringList expressions = expressionsFor(rows, source);
    if (kind.keyColumns == 0) {
        // No column has a default.
        QStringList columns = kind.columns;
        for (qsizetype column = columns.size() - 1; column >= 0; --column) {
            if (expressions.at(column) == u"NULL") {
                columns.removeAt(column);
                expressions.removeAt(column);
            }
        }
        return "INSERT INTO " + kind.table + " (" + columns.join(u',') + ") SELECT " + expressions.join(u',') + source;
    }
    for (qsizetype column = 0; QString& each : expressions) {
        each.prepend(kind.columns.at(column++) + u'=');
    }
    return "UPDATE " + kind.table + " SET " + expressions.first(expressions.size() - kind.keyColumns).join(u',')
           + source + " WHERE " + expressions.last(kind.keyColumns).join(" AND ");
}

} // namespace

void appendLiteral(QString& sql, const SqlValue& value) {
    if (const auto* number = std::get_if<qint64>(&value)) {
        sql += QString::number(*number);
    } else if (const auto* name = std::get_if<QLatin1String>(&value)) {
        sql.append(u'\'').append(*name).append(u'\'');
    } else if (const auto* text = std::get_if<QString>(&value)) {
        sql.append(u'\'').append(storableInPostgres(*text).replace(u'\'', "''")).append(u'\'');
    } else if (const auto* bytes = std::get_if<QByteArray>(&value)) {
        sql.append("'\\x").append(QLatin1String(bytes->toHex())).append("'::bytea");
    } else {
        sql += QLatin1String("NULL");
    }
}

std::optional<RowWrite> RowWrite::of(const QString& sql) {
    static const QRegularExpression insert(R"(^INSERT INTO (\w+) \(([\w, ]+)\) VALUES \([?, ]+\)$)");
    // Only where no update changes a unique column, since inserts go out before updates.
    static const QRegularExpression update(
        R"(^UPDATE (items|attempts) SET ((?:\w+ = \?(?:, )?)+) WHERE (id = \?|item_id = \? AND position = \?)$)");
    if (const QRegularExpressionMatch found = insert.match(sql); found.hasMatch()) {
        return RowWrite{found.captured(1), found.captured(2).split(", ")};
    }
    if (const QRegularExpressionMatch found = update.match(sql); found.hasMatch()) {
        const QStringList keys = found.captured(3).remove(" = ?").split(" AND ");
        return RowWrite{found.captured(1), found.captured(2).remove(" = ?").split(", ") + keys, keys.size()};
    }
    return std::nullopt;
}

void HeldWrites::add(const QString& statement) {
    writeRows();
    m_script.append(statement).append(u';');
    m_length += statement.size();
}

void HeldWrites::add(const RowWrite& kind, std::span<const SqlValue> row) {
    // A second change of one row must follow the first.
    if (const auto key = row.last(kind.keyColumns); !key.empty()) {
        const std::pair name(kind.table, SqlValues(key.begin(), key.end()));
        if (m_updated.contains(name)) {
            writeRows();
        }
        m_updated.insert(name);
    }
    auto same = std::ranges::find(m_rows, kind, &decltype(m_rows)::value_type::first);
    same =
        same != m_rows.end() ? same : m_rows.insert(kind.keyColumns == 0 ? m_rows.begin() : m_rows.end(), {kind, {}});
    for (const SqlValue& value : same->second.emplace_back(row.begin(), row.end())) {
        const auto* text = std::get_if<QString>(&value);
        const auto* bytes = std::get_if<QByteArray>(&value);
        m_length += 8 + (text != nullptr ? text->size() : 0) + (bytes != nullptr ? 2 * bytes->size() : 0);
    }
}

// No table refers to another, so rows may pass those of other tables.
void HeldWrites::writeRows() {
    for (const auto& [kind, rows] : std::exchange(m_rows, {})) {
        m_script.append(statementFor(kind, rows)).append(u';');
    }
    m_updated.clear();
}

QString HeldWrites::take() {
    writeRows();
    m_length = 0;
    return std::exchange(m_script, {});
}

} // namespace oncebook
