#include "service/test_service.h"

#include <QNetworkProxy>

#include <list>

#include <sys/socket.h>

namespace oncebook::test {

class SlowClientsTest : public QObject {
    Q_OBJECT

    static QByteArray claimRequest(const TestService& service, const QByteArray& fields) {
        return HttpClient(service.port(), service.admin)
            .request("POST", "/v1/claims", body("{'flow':'orders'," + fields + '}'));
    }

    static bool connectTo(QTcpSocket& socket, const TestService& service) {
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(QHostAddress::LocalHost, service.port());
        return socket.waitForConnected();
    }

private slots:
    void aClaimThatDripsInIsGrantedOnlyWhenWhole() {
        const TestService service;
        HttpClient slow(service.port());
        const QByteArray request = claimRequest(service, "'key':'a'");
        for (const char byte : request.chopped(1)) {
            slow.send({1, byte});
        }
        QCOMPARE(HttpClient(service.port()).exchange(request).status, 201);
        QCOMPARE(slow.exchange(request.right(1)).at("outcome"), "in_progress");
    }

    void drippingDoesNotExtendTheTimeLimit() {
        const TestService service({.idle = 200ms, .bodyTime = 200ms});
        QTcpSocket socket;
        QVERIFY(connectTo(socket, service));
        socket.write("GET /healthz HTTP/1.1\r\nPadding: ");
        for (int drops = 0; drops < 1000 && socket.state() == QAbstractSocket::ConnectedState; ++drops) {
            socket.write("x");
            socket.waitForReadyRead(20);
        }
        QCOMPARE(socket.state(), QAbstractSocket::UnconnectedState);
    }

    void aClientThatHasClosedItsHalfStillGetsItsReply() {
        const TestService service;
        QTcpSocket socket;
        QVERIFY(connectTo(socket, service));
        socket.write(claimRequest(service, "'key':'a'"));
        QVERIFY(socket.waitForBytesWritten());
        ::shutdown(static_cast<int>(socket.socketDescriptor()), SHUT_WR);
        QVERIFY(socket.waitForReadyRead());
        QVERIFY(socket.readAll().startsWith("HTTP/1.1 201"));
    }

    void aClientThatLeavesHalfWayClaimsNothing() {
        TestService service;
        const QByteArray request = claimRequest(service, "'key':'a'");
        for (qsizetype length = 1; length < request.size(); ++length) {
            HttpClient(service.port()).send(request.left(length));
        }
        QCOMPARE(HttpClient(service.port()).exchange(request).status, 201);
        QCOMPARE(service.book.item("a").duplicates, 0);
    }

    void aClientThatLeavesBeforeTheReplyKeepsItsGrant() {
        TestService service;
        const QByteArray request = claimRequest(service, "'key':'a','request_id':'r-1'");
        HttpClient(service.port()).send(request);
        QTRY_COMPARE_WITH_TIMEOUT(service.book.keys(""), QStringList{"a"}, 30'000);
        QCOMPARE(HttpClient(service.port()).exchange(claimRequest(service, "'key':'a'")).status, 409);
        QCOMPARE(HttpClient(service.port()).exchange(request).status, 201);
        QCOMPARE(service.book.item("a").attempts, 1);
    }

    void aClientThatNeverReadsIsDropped() {
        TestService service({.connections = 1, .idle = 300ms});
        service.book.claim("large", {.payload = json('"' + QByteArray(1'000'000, 'x') + '"')});
        QTcpSocket deaf;
        deaf.setReadBufferSize(1);
        QVERIFY(connectTo(deaf, service));
        // The replies are more than the sockets' buffers hold.
        deaf.write(
            HttpClient(service.port(), service.admin).request("GET", "/v1/item?flow=orders&key=large").repeated(64));
        QVERIFY(QTest::qWaitFor([&] { return HttpClient(service.port()).get("/healthz").status == 200; }, 30'000));
        deaf.setReadBufferSize(0);
        QVERIFY(deaf.state() == QAbstractSocket::UnconnectedState || deaf.waitForDisconnected());
        QVERIFY(deaf.bytesAvailable() < 64'000'000);
    }

    void silentClientsThatTakeEveryPlaceMakeRoomAgain() {
        const TestService service({.connections = 8, .idle = 300ms});
        const QByteArray request = claimRequest(service, "'key':'a'");
        std::list<HttpClient> silent;
        for (int i = 0; i < 8; ++i) {
            silent.emplace_back(service.port()).send(request.left(20));
        }
        QVERIFY(QTest::qWaitFor([&] { return HttpClient(service.port()).exchange(request).status == 201; }, 30'000));
    }
};

ONCEBOOK_SUITE(SlowClientsTest);

} // namespace oncebook::test

#include "slow_clients_test.moc"
