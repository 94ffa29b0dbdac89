#pragma once

#include "service/api.h"
#include "support/http_client.h"
#include "support/test_ledger.h"

namespace oncebook::test {

/// The API in this process, so that the test keeps the ledger's clock.
struct TestService {
    explicit TestService(HttpLimits limits = {})
        : server({}, [this] { return std::make_unique<Api>(book.ledger()); }, limits) {}

    [[nodiscard]] quint16 port() const { return server.endpoint().port; }

    TestLedger book;
    QString admin = book.addToken("admin-b", Role::Admin);
    HttpServer server;
};

/// JSON, from text with single quotes.
inline QByteArray body(QByteArray text) {
    return text.replace('\'', '"');
}

} // namespace oncebook::test
