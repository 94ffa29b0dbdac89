#include "support/test_postgres.h"

#include <QCoreApplication>
#include <QDir>
#include <QThread>

namespace oncebook::test {

namespace {
constexpr const char* postgresAccount = "postgres";
} // namespace

QString TestPostgres::program(const QString& name) {
    const QDir versions("/usr/lib/postgresql");
    return versions.exists()
               ? versions.filePath(versions.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name).last() + "/bin/"
                                   + name)
               : name;
}

TestPostgres::TestPostgres(QStringList options) : m_options(std::move(options)) {
    // Under root the server runs as another user, who must be able to make its folder in here.
    QFile::setPermissions(m_folder.path(), QFile::permissions(m_folder.path()) | QFile::WriteOther | QFile::ExeOther
                                               | QFile::WriteGroup | QFile::ExeGroup);
    QProcess initdb;
    runAs(initdb, postgresAccount);
    initdb.setWorkingDirectory("/");
    initdb.start(program("initdb"), {"--no-sync", "--auth=trust", "--username=tester", "--encoding=UTF8",
                                     "--locale=C.UTF-8", m_folder.filePath("data")});
    if (!initdb.waitForFinished(120'000) || initdb.exitCode() != 0) {
        qFatal("initdb failed: %s", initdb.readAllStandardError().constData());
    }
    start();
}

TestPostgres& TestPostgres::shared() {
    static std::optional<TestPostgres> server;
    if (!server) {
        server.emplace();
        qAddPostRoutine([] { server.reset(); });
    }
    return *server;
}

void TestPostgres::start() {
    m_server.emplace(QStringList{program("postgres"), "-D", m_folder.filePath("data"), "-p", QString::number(m_port),
                                 "-h", "127.0.0.1", "-k", "", "-c", "autovacuum=off"}
                         + m_options,
                     m_port, postgresAccount);
    // It listens while it is still recovering.
    for (int tries = 0; runSql(urlOf("postgres"), "SELECT 1") != u"1" && tries < 600; ++tries) {
        QThread::msleep(50);
    }
}

QString TestPostgres::newDatabase() {
    const QString name = "ledger" + QString::number(++m_databases);
    if (const QString error = runSql(urlOf("postgres"), "CREATE DATABASE " + name); !error.isEmpty()) {
        qFatal("No database was made: %s", qPrintable(error));
    }
    return urlOf(name);
}

QString TestPostgres::urlOf(const QString& database) const {
    return QString("postgresql://tester@127.0.0.1:%1/%2").arg(m_port).arg(database);
}

QString TestPostgres::runSql(const QString& url, const QString& sql) {
    QProcess psql;
    psql.setProcessChannelMode(QProcess::MergedChannels);
    psql.start(program("psql"), {"-XqAt", "-c", sql, url});
    psql.waitForFinished(-1);
    return QString::fromUtf8(psql.readAll()).trimmed();
}

} // namespace oncebook::test
