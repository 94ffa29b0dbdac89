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

std::optional<TokenRecord> tokenWithSecret(Connection& db, const QString& secret) {
    return TokenTable::find(db, {"WHERE hash = ? AND revoked_at IS NULL", hashOfSecret(secret)});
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
