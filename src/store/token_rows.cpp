#include "store/token_rows.h"

#include "store/table.h"

#include <QCryptographicHash>

namespace oncebook {

namespace {

struct TokenShape {
    using Row = TokenRecord;
    static constexpr const char* name = "tokens";
    static void form(auto& row, auto&& column) { Row::form(row, column); }
};
using TokenTable = Table<TokenShape>;

QByteArray hashOfSecret(const QString& secret) {
    return QCryptographicHash::hash(secret.toUtf8(), QCryptographicHash::Sha256);
}

} // namespace

void insertToken(Connection& db, const TokenRecord& token, const QString& secret) {
    db.execute("INSERT INTO tokens (name, role, created_at, flows, expires_at, hash) VALUES (?, ?, ?, ?, ?, ?)",
               token.name, token.role, token.createdAt, token.flows, token.expiresAt, hashOfSecret(secret));
}

Sql tokenQuery(const QString& secret) {
    static const std::string sql =
        "SELECT " + TokenTable::columns() + " FROM tokens WHERE hash = ? AND revoked_at IS NULL";
    return {sql, hashOfSecret(secret)};
}

const TokenRecord* tokenWithSecret(Transaction& transaction, const QString& secret) {
    auto known = transaction.tokensBySecret.find(secret);
    if (known == transaction.tokensBySecret.end()) {
        Rows rows = transaction.db.query(tokenQuery(secret));
        if (!rows.next()) {
            return nullptr;
        }
        known = transaction.tokensBySecret.emplace(secret, TokenTable::read(rows)).first;
    }
    return &known->second;
}

std::optional<TokenRecord> tokenNamed(Connection& db, const QString& name) {
    return TokenTable::find(db, {"WHERE name = ? AND revoked_at IS NULL", name});
}

void revokeToken(Connection& db, const QString& name, Instant now) {
    db.execute("UPDATE tokens SET revoked_at = ? WHERE name = ? AND revoked_at IS NULL", now, name);
}

std::vector<TokenRecord> readTokens(Connection& db) {
    return TokenTable::select(db, "ORDER BY name, created_at");
}

} // namespace oncebook
