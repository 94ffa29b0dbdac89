#pragma once

#include "service/service.h"
#include "support/http_client.h"
#include "support/test_ledger.h"
#include "workers/workers.h"

#include <QEventLoop>
#include <QThread>

namespace oncebook::test {

/// The API in this process, so that the test keeps the ledger's clock.
struct TestService {
    explicit TestService(HttpLimits limits = {}) : server(book.ledger(), workers, {}, limits) {}

    [[nodiscard]] quint16 port() const { return server.endpoint().port; }

    /// The client blocks on another thread, since a send needs this one for the workers.
    [[nodiscard]] HttpReply ask(const QString& token, const QByteArray& method, const QByteArray& target,
                                const QByteArray& content = {}, const QByteArrayList& headers = {}) const {
        HttpReply reply;
        const std::unique_ptr<QThread> caller(QThread::create([&] {
            HttpClient client(port(), token);
            reply = client.exchange(client.request(method, target, content, headers));
        }));
        QEventLoop loop;
        QObject::connect(caller.get(), &QThread::finished, &loop, &QEventLoop::quit);
        caller->start();
        loop.exec();
        caller->wait();
        return reply;
    }
    [[nodiscard]] HttpReply get(const QByteArray& target) const { return ask(admin, "GET", target); }
    [[nodiscard]] HttpReply post(const QByteArray& target, const QByteArray& content,
                                 const QByteArrayList& headers = {}) const {
        return ask(admin, "POST", target, content, headers);
    }
    [[nodiscard]] HttpReply send(const QByteArray& key, const QByteArray& content = "{}") const {
        return post("/v1/send/orders", content, {"Idempotency-Key: " + key});
    }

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
