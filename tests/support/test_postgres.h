#pragma once

#include "support/server_process.h"

#include <QTemporaryDir>

namespace oncebook::test {

/// A PostgreSQL server of the test's own, from Debian's package, with full durability.
class TestPostgres {
public:
    explicit TestPostgres(QStringList options = {});
    /// One for the whole program, started when it is first wanted.
    static TestPostgres& shared();

    /// The address of an empty database.
    QString newDatabase();
    /// As after a crash: nothing is flushed, and it recovers from its log.
    void crash() { m_server.reset(); }
    void start();
    [[nodiscard]] quint16 port() const { return m_port; }

    /// As psql prints it, errors too.
    static QString runSql(const QString& url, const QString& sql);
    static QString program(const QString& name);

private:
    [[nodiscard]] QString urlOf(const QString& database) const;

    QTemporaryDir m_folder;
    QStringList m_options;
    quint16 m_port = ServerProcess::freePort();
    std::optional<ServerProcess> m_server;
    int m_databases = 0;
};

} // namespace oncebook::test
