#pragma once

#include "core/records.h"
#include "store/transaction.h"

/// Only a hash of each secret is stored. Secrets are long and random, so a plain hash is as strong as a slow one.
namespace oncebook {

void insertToken(Connection& db, const TokenRecord& token, const QString& secret);
Sql tokenQuery(const QString& secret);
/// Among those that are not revoked. It lasts until the transaction's tokens are cleared.
const TokenRecord* tokenWithSecret(Transaction& transaction, const QString& secret);
std::optional<TokenRecord> tokenNamed(Connection& db, const QString& name);
void revokeToken(Connection& db, const QString& name, Instant now);
std::vector<TokenRecord> readTokens(Connection& db);

} // namespace oncebook
