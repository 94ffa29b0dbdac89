#pragma once

#include "service/service.h"
#include "support/http_client.h"
#include "support/test_ledger.h"
#include "workers/workers.h"

namespace oncebook::test {

/// The API in this process, so that the test keeps the ledger's clock.
struct TestService {
    explicit TestService(HttpLimits limits = {})
        : server(book.ledger(), workers, {}, limits) {}

    [[nodiscard]] quint16 port() const { return server.endpoint().port; }

    TestLedger book;
    QString admin = book.addToken("admin-b", Role::Admin);
    Workers workers{book.ledger()};
Service server;
};

/// JSON, from text with single quotes.
inline QByteArray body(QByteArray text) {
    return text.replace('\'', '"');
}

} // namespace oncebook::test
