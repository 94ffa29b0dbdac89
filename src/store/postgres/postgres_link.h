#pragma once

#include "core/failure.h"
#include "store/sql_value.h"

#include <QUrl>

class QSqlError;

namespace oncebook {

using ResultRows = std::vector<SqlValues>;

/// One session with the server, through Qt Sql. It belongs to the thread that made it, and throws Failure.
class PostgresLink {
public:
    explicit PostgresLink(const QUrl& url);
    ~PostgresLink();
    Q_DISABLE_COPY_MOVE(PostgresLink)

    /// Ends any session that there was. Refuses a server whose commits would not survive a power cut.
    void open();
    [[nodiscard]] bool isOpen() const { return m_open; }
    /// Runs the statements in one round trip, and gives the rows of each.
    std::vector<ResultRows> run(const QString& statements);
    /// Without its password.
    [[nodiscard]] const QString& shown() const { return m_shown; }

private:
    [[noreturn]] void fail(const QSqlError& error);

    QString m_name;
    QString m_shown;
    bool m_open = false;
};

} // namespace oncebook
