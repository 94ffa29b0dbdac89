#include "store/postgres/postgres_statement.h"

#include <QRegularExpression>

namespace oncebook {

namespace {

constexpr int rowsPerFetch = 500;

} // namespace

QString withLiterals(const QStringList& pieces, std::span<const SqlValue> values) {
    QString sql = pieces.first();
    for (qsizetype next = 1; const SqlValue& value : values) {
        appendLiteral(sql, value);
        sql += pieces.at(next++);
    }
    return sql;
}

PostgresStatement::PostgresStatement(PostgresConnection& connection, std::string_view sql, Fetch fetch)
    : m_connection(connection), m_cursor(fetch == Fetch::ByCursor ? u'c' + randomId() : QString()) {
    static const QRegularExpression sqliteHints(R"(INDEXED BY \w+|NOT INDEXED|(?<=AND )\+(?=\())");
    static const QRegularExpression writing("^(?:INSERT|UPDATE|DELETE) ");
    static const QRegularExpression upsert(R"(^INSERT INTO (?:tallies|meta) .*VALUES.* ON CONFLICT )");
    const QString text = QString::fromUtf8(QByteArrayView(sql)).remove(sqliteHints);
    m_pieces = text.split(u'?');
    m_writes = text.contains(writing);
    m_rowWrite = RowWrite::of(text);
    if (text.contains(upsert)) {
        m_upsert = text;
    }
}

void PostgresStatement::start(std::span<const SqlValue> values) {
    if (m_rowWrite) {
        m_connection.write(*m_rowWrite, values);
        return;
    }
    if (!m_upsert.isEmpty()) {
        m_connection.writePrepared(m_upsert, values);
        return;
    }
    const QString sql = withLiterals(m_pieces, values);
    if (m_writes) {
        m_connection.write(sql);
        return;
    }
    m_hasMore = !m_cursor.isEmpty();
    m_rows = m_connection.read(m_hasMore ? "DECLARE " + m_cursor + " NO SCROLL CURSOR FOR " + sql : sql);
    m_rowsSeen = 0;
}

bool PostgresStatement::next() {
    if (m_rowsSeen == m_rows.size() && m_hasMore) {
        m_rows = m_connection.read(QString("FETCH %1 FROM %2").arg(rowsPerFetch).arg(m_cursor));
        m_rowsSeen = 0;
        m_hasMore = m_rows.size() == rowsPerFetch;
    }
    if (m_rowsSeen == m_rows.size()) {
        return false;
    }
    ++m_rowsSeen;
    return true;
}

SqlValue PostgresStatement::column(int index) const {
    return m_rowsSeen > 0 ? m_rows.at(m_rowsSeen - 1).at(index) : SqlValue();
}

} // namespace oncebook
