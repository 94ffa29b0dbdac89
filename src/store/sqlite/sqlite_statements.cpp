#include "store/sqlite/sqlite_statements.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>

#include <sqlite3.h>

namespace oncebook {

namespace {

class QtStatement : public Statement {
public:
    QtStatement(const SqliteConnection& connection, const QSqlDatabase& database, std::string_view sql)
        : m_connection(connection), m_query(database) {
        m_query.setForwardOnly(true);
        if (!m_query.prepare(QString::fromUtf8(QByteArrayView(sql)))) {
            fail();
        }
    }

    void start(std::span<const SqlValue> values) override {
        int index = 0;
        for (const SqlValue& value : values) {
            m_query.bindValue(index++, std::visit(
                                           []<class T>(const T& each) {
                                               if constexpr (std::is_same_v<T, std::monostate>) {
                                                   return QVariant();
                                               } else {
                                                   return QVariant(each);
                                               }
                                           },
                                           value));
        }
        if (!m_query.exec()) {
            fail();
        }
    }

    bool next() override {
        if (m_query.next()) {
            return true;
        }
        if (m_query.lastError().isValid()) {
            fail();
        }
        return false;
    }

    [[nodiscard]] SqlValue column(int index) const override { return fromVariant(m_query.value(index)); }

    void finish() noexcept override { m_query.finish(); }

private:
    [[noreturn]] void fail() const {
        const QSqlError error = m_query.lastError();
        m_connection.fail(error.nativeErrorCode().toInt(),
                          error.databaseText().isEmpty() ? error.text() : error.databaseText());
    }

    const SqliteConnection& m_connection;
    QSqlQuery m_query;
};

class NativeStatement : public Statement {
public:
    NativeStatement(const SqliteConnection& connection, sqlite3* handle, std::string_view sql)
        : m_connection(connection), m_handle(handle) {
        sqlite3_stmt* statement = nullptr;
        check(sqlite3_prepare_v3(handle, sql.data(), static_cast<int>(sql.size()), SQLITE_PREPARE_PERSISTENT,
                                 &statement, nullptr));
        m_statement.reset(statement);
    }

    void start(std::span<const SqlValue> values) override {
        m_bound.resize(values.size());
        for (size_t i = 0; i < values.size(); ++i) {
            check(bind(static_cast<int>(i) + 1, values[i], m_bound[i]));
        }
    }

    bool next() override {
        const int code = sqlite3_step(m_statement.get());
        if (code != SQLITE_ROW && code != SQLITE_DONE) {
            check(code);
        }
        return code == SQLITE_ROW;
    }

    [[nodiscard]] SqlValue column(int index) const override {
        const int type = sqlite3_column_type(m_statement.get(), index);
        if (type == SQLITE_NULL) {
            return {};
        }
        if (type != SQLITE_TEXT && type != SQLITE_BLOB) {
            return qint64{sqlite3_column_int64(m_statement.get(), index)};
        }
        const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), index));
        const int length = sqlite3_column_bytes(m_statement.get(), index);
        return type == SQLITE_TEXT ? SqlValue(QString::fromUtf8(data, length)) : SqlValue(QByteArray(data, length));
    }

    void finish() noexcept override { sqlite3_reset(m_statement.get()); }

private:
    /// SQLite is not asked to copy the bytes, so `kept` holds them until the statement runs again.
    int bind(int index, const SqlValue& value, QByteArray& kept) {
        sqlite3_stmt* statement = m_statement.get();
        if (const auto* number = std::get_if<qint64>(&value)) {
            return sqlite3_bind_int64(statement, index, *number);
        }
        if (const auto* name = std::get_if<QLatin1String>(&value)) {
            return sqlite3_bind_text(statement, index, name->data(), static_cast<int>(name->size()), nullptr);
        }
        if (const auto* text = std::get_if<QString>(&value)) {
            kept = text->toUtf8();
            return sqlite3_bind_text64(statement, index, kept.constData(), kept.size(), nullptr, SQLITE_UTF8);
        }
        if (const auto* bytes = std::get_if<QByteArray>(&value)) {
            kept = *bytes;
            return sqlite3_bind_blob64(statement, index, kept.constData(), kept.size(), nullptr);
        }
        return sqlite3_bind_null(statement, index);
    }

    void check(int code) const {
        if (code != SQLITE_OK) {
            m_connection.fail(code, sqlite3_errmsg(m_handle));
        }
    }

    const SqliteConnection& m_connection;
    sqlite3* m_handle;
    std::vector<QByteArray> m_bound;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement{nullptr, sqlite3_finalize};
};

} // namespace

std::shared_ptr<Statement> prepareThroughQt(const SqliteConnection& connection, const QSqlDatabase& database,
                                            std::string_view sql) {
    return std::make_shared<QtStatement>(connection, database, sql);
}

std::shared_ptr<Statement> prepareNatively(const SqliteConnection& connection, sqlite3* handle, std::string_view sql) {
    return std::make_shared<NativeStatement>(connection, handle, sql);
}

} // namespace oncebook
