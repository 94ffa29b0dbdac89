#include "service/endpoint.h"
#include "support/test_ledger.h"

namespace oncebook::test {

/// Nothing here listens or connects.
class EndpointTest : public QObject {
    Q_OBJECT

private slots:
    void onlyThisMachineCountsAsLoopback_data() {
        QTest::addColumn<QString>("url");
        QTest::addColumn<bool>("isLoopback");
        QTest::addColumn<bool>("isEveryAddress");
        QTest::newRow("localhost:80") << "http://127.0.0.1:80" << true << false;
        QTest::newRow("127.3.2.1:0") << "http://127.3.2.1:0" << true << false;
        QTest::newRow("[0:0:0:0:0:0:0:1]:1") << "http://[::1]:1" << true << false;
        QTest::newRow("[::ffff:127.0.0.1]:1") << "http://127.0.0.1:1" << true << false;
        QTest::newRow("0.0.0.0:1") << "http://0.0.0.0:1" << false << true;
        QTest::newRow("[0::0]:1") << "http://[::]:1" << false << true;
        QTest::newRow("192.0.2.127:1") << "http://192.0.2.127:1" << false << false;
        QTest::newRow("[2001:DB8::1]:1") << "http://[2001:db8::1]:1" << false << false;
    }
    void onlyThisMachineCountsAsLoopback() {
        const Endpoint endpoint = Endpoint::parse(QTest::currentDataTag());
        QTEST(endpoint.url(), "url");
        QTEST(endpoint.isLoopback(), "isLoopback");
        QTEST(endpoint.isEveryAddress(), "isEveryAddress");
    }

    void aNameOrAMissingPortIsRefused() {
        for (const char* text : {"", "7411", ":7411", "127.0.0.1", "127.0.0.1:70000", "127.0.0.1:1/v1", "::1:7411",
                                 "127.0.0.1.example:1"}) {
            QVERIFY2(problemOf([text] { return Endpoint::parse(text); }) == u"bad_request", text);
        }
    }
};

ONCEBOOK_SUITE(EndpointTest);

} // namespace oncebook::test

#include "endpoint_test.moc"
