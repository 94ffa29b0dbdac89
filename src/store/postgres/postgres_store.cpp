#include "store/postgres/postgres_store.h"

#include "store/postgres/postgres_connection.h"

#include <QFile>

namespace oncebook {

PostgresStore::PostgresStore(const QString& url) : m_url(url) {
    if (!m_url.isValid() || m_url.path().size() < 2) {
        throw badRequest(Text::tr("Write a database's address as postgresql://USER@HOST:PORT/DATABASE."));
    }
}

void PostgresStore::create(const std::function<void(Connection&)>& fill) {
    QFile schema(":/sql/postgresql/ledger.sql");
    schema.open(QIODevice::ReadOnly);
    PostgresConnection db(m_url, Access::Write);
    db.beginLedger(QString::fromUtf8(schema.readAll()));
    if (fill) {
        fill(db);
        db.adoptCopiedRows();
    }
    db.commit();
}

std::unique_ptr<Connection> PostgresStore::connect(Access access) {
    return std::make_unique<PostgresConnection>(m_url, access);
}

} // namespace oncebook
