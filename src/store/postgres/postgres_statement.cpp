#include "store/postgres/postgres_statement.h"

#include <QRegularExpression>

namespace oncebook {

namespace {

constexpr int rowsPerFetch = 500;

} // namespace

PostgresStatement::PostgresStatement(PostgresConnection& connection, std::string_view sql, Fetch fetch)
    : m_connection(connection), m_cursor(fetch == Fetch::ByCursor ? u'c' + randomId() : QString()) {
    static const QRegularExpression sqliteHints(R"(INDEXED BY \w+|NOT INDEXED|(?<=AND )\+(?=\())");
    static const QRegularExpression writing("^(?:INSERT|UPDATE|DELETE) ");
    const QString text = QString::fromUtf8(QByteArrayView(sql)).remove(sqliteHints);
    m_pieces = text.split(u'?');
    m_writes = text.contains(writing);
    m_rowWrite = RowWrite::of(text);
}

void PostgresStatement::start(std::span<const SqlValue> values) {
    if (m_rowWrite) {
        m_connection.write(*m_rowWrite, values);
        return;
    }
    QString sql = m_pieces.first();
    for (qsizetype next = 1; const SqlValue& value : values) {
        appendLiteral(sql, value);
        sql += m_pieces.at(next++);
    }
    if (m_writes) {
        m_connection.write(sql);
    } else {
        m_result = m_connection.read(m_cursor.isEmpty() ? sql : "DECLARE " + m_cursor + " NO SCROLL CURSOR FOR " + sql);
    }
}

bool PostgresStatement::next() {
    if (!m_result) {
        return false;
    }
    if (m_result->isSelect() && m_result->next()) {
        return true;
    }
    if (m_cursor.isEmpty() || (m_result->isSelect() && m_result->size() < rowsPerFetch)) {
        return false;
    }
    m_result = m_connection.read(QString("FETCH %1 FROM %2").arg(rowsPerFetch).arg(m_cursor));
    return m_result->next();
}

SqlValue PostgresStatement::column(int index) const {
    return m_result ? fromVariant(m_result->value(index)) : SqlValue();
}

} // namespace oncebook
