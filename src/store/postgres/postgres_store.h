#pragma once

#include "store/connection.h"

#include <QUrl>

namespace oncebook {

/// A ledger in a PostgreSQL database, which any number of processes on any machines may share.
class PostgresStore : public Store {
public:
    /// Takes libpq's parameters, such as `sslmode`, in the query.
    explicit PostgresStore(const QString& url);

    void create() override { create({}); }
    /// `fill` runs in the same transaction, so the ledger appears whole or not at all.
    void create(const std::function<void(Connection&)>& fill);
    std::unique_ptr<Connection> connect(Access access) override;

private:
    QUrl m_url;
};

/// PostgreSQL's text cannot hold a NUL.
inline QString storableInPostgres(QString text) {
    return text.replace(QChar::Null, QChar::ReplacementCharacter);
}

} // namespace oncebook
