#pragma once

#include "support/test_postgres.h"

namespace oncebook::benchmark {

/// What a team would build for itself on PostgreSQL, driven by pgbench with prepared statements and no HTTP.
class PostgresPeer {
public:
    PostgresPeer(test::TestPostgres& server, qint64 items);

    /// Each writes an item and a row of history.
    [[nodiscard]] double claims(int connections, int seconds) const;
    /// Two commits each.
    [[nodiscard]] double claimsWithReports(int connections, int seconds) const;

private:
    [[nodiscard]] double run(const QByteArray& script, int connections, int seconds) const;

    QString m_url;
};

/// `SET NX` with `appendfsync always`: one key, and no history or index.
class RedisPeer {
public:
    RedisPeer();

    [[nodiscard]] double claims(int connections) const;

private:
    QTemporaryDir m_folder;
    quint16 m_port = test::ServerProcess::freePort();
    test::ServerProcess m_server;
};

} // namespace oncebook::benchmark
