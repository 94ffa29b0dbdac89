#include "peers.h"

#include <QRegularExpression>

namespace oncebook::benchmark {

namespace {

constexpr const char* peerSchema = R"(
CREATE TABLE work (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, key text COLLATE "C" NOT NULL UNIQUE,
    state int NOT NULL, worker text COLLATE "C", attempts int, created_at bigint, updated_at bigint, lease_until bigint);
CREATE INDEX ON work (state, updated_at);
CREATE INDEX ON work (worker, updated_at);
CREATE INDEX ON work (lease_until);
CREATE TABLE history (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, work_id bigint, at bigint, kind int, worker text);
INSERT INTO work (key, state, worker, attempts, created_at, updated_at)
    SELECT gen_random_uuid(), 2, 'worker-' || n % 8, 1, n, n FROM generate_series(1, %1) n;
INSERT INTO history (work_id, at, kind, worker) SELECT id, updated_at, 2, worker FROM work;
ANALYZE;
)";

constexpr const char* peerClaim = R"(
\set worker random(0, 7)
WITH claimed AS (
    INSERT INTO work (key, state, worker, attempts, created_at, updated_at, lease_until)
    SELECT gen_random_uuid()::text, 1, 'worker-' || :worker, 1, t, t, t + 30000
    FROM (SELECT (date_part('epoch', now()) * 1000)::bigint AS t) AS clock
    ON CONFLICT (key) DO NOTHING RETURNING id, updated_at, worker)
INSERT INTO history (work_id, at, kind, worker) SELECT id, updated_at, 1, worker FROM claimed RETURNING work_id )";

/// The sum keeps the planner on the primary key.
constexpr const char* peerReport = R"(\gset
WITH reported AS (
    UPDATE work SET state = 2, lease_until = NULL, updated_at = (date_part('epoch', now()) * 1000)::bigint
    WHERE id = :work_id AND state + 0 = 1 RETURNING id, updated_at, worker)
INSERT INTO history (work_id, at, kind, worker) SELECT id, updated_at, 2, worker FROM reported RETURNING work_id)";

double figureFrom(const QString& program, const QStringList& arguments, const QByteArray& input, const char* pattern) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    const QByteArray output = process.readAll();
    const QRegularExpressionMatch figure = QRegularExpression(pattern).match(QString::fromUtf8(output));
    if (process.exitCode() != 0 || !figure.hasMatch()) {
        qFatal("%s gave no figure: %s", qPrintable(program), output.constData());
    }
    return figure.captured(1).toDouble();
}

} // namespace

PostgresPeer::PostgresPeer(test::TestPostgres& server, qint64 items) : m_url(server.newDatabase()) {
    for (const QString& sql : {QString(peerSchema).replace("%1", QString::number(items)), QString("CHECKPOINT")}) {
        if (const QString error = test::TestPostgres::runSql(m_url, sql); !error.isEmpty()) {
            qFatal("%s", qPrintable(error));
        }
    }
}

double PostgresPeer::claims(int connections, int seconds) const {
    return run(peerClaim, connections, seconds);
}

double PostgresPeer::claimsWithReports(int connections, int seconds) const {
    return run(QByteArray(peerClaim) + peerReport, connections, seconds);
}

double PostgresPeer::run(const QByteArray& script, int connections, int seconds) const {
    return figureFrom(test::TestPostgres::program("pgbench"),
                      {"-n", "-M", "prepared", "-j", "1", "-f", "-", "-c", QString::number(connections), "-T",
                       QString::number(seconds), m_url},
                      script + ";\n", R"(tps = ([\d.]+))");
}

RedisPeer::RedisPeer()
    : m_server({"redis-server", "--bind", "127.0.0.1", "--port", QString::number(m_port), "--dir", m_folder.path(),
                "--save", "", "--appendonly", "yes", "--appendfsync", "always"},
               m_port) {}

double RedisPeer::claims(int connections) const {
    return figureFrom("redis-benchmark",
                      {"-h", "127.0.0.1", "-p", QString::number(m_port), "-c", QString::number(connections), "-n",
                       "200000", "-r", "2000000000", "-q", "SET", "order-__rand_int__-__rand_int__", "1", "NX"},
                      {}, R"(([\d.]+) requests per second)");
}

} // namespace oncebook::benchmark
