#include "store/postgres/postgres_link.h"

#include "core/location.h"

#include <QRegularExpression>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUrlQuery>

namespace oncebook {

namespace {

/// A server that has gone away without a word is noticed within half a minute.
constexpr const char* defaultLinkOptions = "connect_timeout=10;keepalives_idle=10;keepalives_interval=5;keepalives_"
                                           "count=3;tcp_user_timeout=30000;application_name=oncebook";

constexpr const char* sessionSettings =
    "SET standard_conforming_strings = on; SET client_min_messages = error; SET jit = off; SET lock_timeout = '30s';"
    "SELECT current_setting('fsync'), current_setting('server_encoding'), CASE WHEN "
    "current_setting('synchronous_commit') = 'off' THEN set_config('synchronous_commit', 'on', false) END";

ResultRows rowsOf(QSqlQuery& query) {
    ResultRows rows;
    for (int columns = 0; query.isSelect() && query.next();) {
        columns = rows.empty() ? query.record().count() : columns;
        SqlValues& row = rows.emplace_back(columns);
        for (int column = 0; column < columns; ++column) {
            row[column] = fromVariant(query.value(column));
        }
    }
    return rows;
}

} // namespace

PostgresLink::PostgresLink(const QUrl& url)
    : m_name("oncebook-" + randomId()), m_shown(shownLocation(url.toString(QUrl::FullyEncoded))) {
    if (!QSqlDatabase::isDriverAvailable("QPSQL")) {
        throw Failure(Problem::Storage,
                      Text::tr("Qt's driver for PostgreSQL is not installed. On Debian it is libqt6sql6-psql."));
    }
    QString options = defaultLinkOptions;
    for (const auto& [name, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded)) {
        options += u';' + QString(name).remove(QRegularExpression("[^a-z_]")) + "='"
                   + QString(value).replace(u'\\', "\\\\").replace(u'\'', "\\'") + u'\'';
    }
    QSqlDatabase database = QSqlDatabase::addDatabase("QPSQL", m_name);
    database.setHostName(url.host());
    database.setPort(url.port());
    database.setDatabaseName(url.path(QUrl::FullyDecoded).mid(1));
    database.setUserName(url.userName(QUrl::FullyDecoded));
    database.setPassword(url.password(QUrl::FullyDecoded));
    database.setConnectOptions(options);
}

PostgresLink::~PostgresLink() {
    QSqlDatabase::removeDatabase(m_name);
}

void PostgresLink::open() {
    QSqlDatabase database = QSqlDatabase::database(m_name, false);
    database.close();
    m_open = database.open();
    if (!m_open) {
        fail(database.lastError());
    }
    const SqlValues settings = run(sessionSettings).back().at(0);
    if (fromSql<QString>(settings.at(0)) != u"on" || fromSql<QString>(settings.at(1)) != u"UTF8") {
        m_open = false;
        throw Failure(Problem::Storage,
                      Text::tr("The ledger %1 cannot be used: %2")
                          .arg(m_shown, Text::tr("The database needs fsync=on and the encoding UTF8.")));
    }
}

std::vector<ResultRows> PostgresLink::run(const QString& statements) {
    QSqlQuery query(QSqlDatabase::database(m_name, false));
    // Otherwise, counting the columns would make Qt run a query of its own.
    query.setForwardOnly(true);
    std::vector<ResultRows> results;
    for (bool ran = query.exec(statements); ran; ran = !query.lastError().isValid() && query.nextResult()) {
        results.push_back(rowsOf(query));
    }
    if (query.lastError().isValid()) {
        fail(query.lastError());
    }
    return results;
}

void PostgresLink::fail(const QSqlError& error) {
    const QString state = error.nativeErrorCode();
    // No code means that the server said nothing, and classes 08 and 57 that it is going away.
    m_open = m_open && !state.isEmpty() && !state.startsWith("08") && !state.startsWith("57");
    if (state == u"42P01") {
        throw Failure(
            Problem::NoLedger,
            Text::tr("There is no ledger at %1. Check the path, or make one with “oncebook init”.").arg(m_shown));
    }
    if (state == u"42P07") {
        throw Failure(Problem::Conflict, Text::tr("%1 exists already, and was left untouched.").arg(m_shown));
    }
    // Only the first line, since the rest can quote a payload.
    const QString cause =
        (error.databaseText().isEmpty() ? error.text() : error.databaseText()).section(u'\n', 0, 0).simplified();
    throw Failure(state == u"55P03" ? Problem::Busy : Problem::Storage,
                  Text::tr("The ledger %1 cannot be used: %2").arg(m_shown, cause));
}

} // namespace oncebook
