#include "test_service.h"

namespace oncebook::test {

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeBodyIsRefusedBeforeItIsSent() {
        const TestService service({.bodyBytes = 1000});
        HttpClient client(service.port(), service.admin);
        QCOMPARE(client.post("/v1/claims", body("{'flow':'orders','key':'a'}").leftJustified(1000)).status, 201);
        const HttpReply refused =
            client.exchange(client.request("POST", "/v1/claims", QByteArray(1001, ' ')).chopped(1001));
        QCOMPARE(refused.status, 413);
        QVERIFY(refused.at("detail").contains("1000"));
        QCOMPARE(HttpClient(service.port(), service.admin).post("/v1/claims", QByteArray(5'000'000, ' ')).status, 413);
    }

    void chunksAreJoinedAndLimited() {
        const TestService service({.bodyBytes = 1000});
        const auto chunked = [&service](int size) {
            HttpClient client(service.port(), service.admin);
            const QByteArray head =
                client.request("POST", "/v1/claims").replace("Content-Length: 0", "Transfer-Encoding: chunked");
            return client
                .exchange(head + "1\r\n{\r\n" + QByteArray::number(size, 16) + "\r\n"
                          + body("'flow':'orders','key':'a'}").leftJustified(size) + "\r\n0\r\n\r\n")
                .status;
        };
        QCOMPARE(chunked(100), 201);
        QCOMPARE(chunked(1000), 413);
    }

    void aClientMayAskBeforeSending() {
        const TestService service;
        HttpClient client(service.port(), service.admin);
        const QByteArray claim = body("{'flow':'orders','key':'a'}");
        QCOMPARE(client
                     .exchange(client.request("POST", "/v1/claims", claim)
                                   .replace("Host:", "Expect: 100-continue\r\nHost:")
                                   .chopped(claim.size()))
                     .status,
                 100);
        QCOMPARE(client.exchange(claim).status, 201);
    }

    void largeHeadersAndNonsenseAreRefused() {
        const TestService service;
        QCOMPARE(HttpClient(service.port(), QString(20'000, u'x')).get("/v1/items").status, 431);
        QCOMPARE(HttpClient(service.port()).exchange("hello there\r\n\r\n").status, 400);
        QCOMPARE(HttpClient(service.port()).get("/healthz").status, 200);
    }

    void connectionsAreLimited() {
        const TestService service({.connections = 1});
        std::optional<HttpClient> first(service.port());
        QCOMPARE(first->get("/healthz").status, 200);
        HttpReply refused = HttpClient(service.port()).get("/healthz");
        QCOMPARE(refused.status, 503);
        QVERIFY(!refused.headers["retry-after"].isEmpty());
        first.reset();
        QVERIFY(QTest::qWaitFor([&] { return HttpClient(service.port()).get("/healthz").status == 200; }));
    }

    void silenceEndsAConnection() {
        TestService service({.idle = 500ms, .bodyTime = 500ms});
        HttpClient silent(service.port());
        HttpClient halfHead(service.port());
        halfHead.send("GET /healthz HT");
        HttpClient halfBody(service.port(), service.admin);
        halfBody.send(halfBody.request("POST", "/v1/claims", body("{'flow':'orders','key':'a'} ")).chopped(1));
        QCOMPARE(halfHead.receive().status, 408);
        QCOMPARE(halfBody.receive().status, 408);
        QVERIFY(silent.waitUntilClosed());
        QCOMPARE(service.book.keys(""), QStringList());
    }

    void pipelinedRequestsAreAnsweredInOrder() {
        const TestService service;
        HttpClient client(service.port(), service.admin);
        client.send(client.request("POST", "/v1/claims", body("{'flow':'orders','key':'a'}")).repeated(2));
        QCOMPARE(client.receive().status, 201);
        QCOMPARE(client.receive().status, 409);
    }
};

ONCEBOOK_SUITE(LimitsTest);

} // namespace oncebook::test

#include "limits_test.moc"
