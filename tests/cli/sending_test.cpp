#include "ledger/requests/sends.h"
#include "support/http_client.h"
#include "support/program.h"
#include "support/test_ledger.h"
#include "support/test_target.h"

#include <csignal>

namespace oncebook::test {

class SendingTest : public QObject {
    Q_OBJECT

    std::optional<TestTarget> m_target;
    std::optional<TestLedger> m_book;

    Ended run(const QStringList& arguments, const QByteArray& input = {}) {
        return runProgram(m_book->path(), arguments, input);
    }

private slots:
    void init() {
        m_target.emplace();
        m_book.emplace(m_target->settings(), Time::Real);
    }

    void sendPrintsTheReplyEveryTime() {
        const QByteArray bytes = QByteArray::fromHex("00ff0a");
        for (int i = 0; i < 2; ++i) {
            const Ended sent = run({"send", "orders", "주문", "--body", "-", "--content-type", "image/png"}, bytes);
            QCOMPARE(sent.code, 0);
            QCOMPARE(sent.at("id"), "PO-1");
        }
        QCOMPARE(run({"send", "orders", "주문", "--body", "other"}).code, 14);
        QCOMPARE(m_target->count(), 1);
        QCOMPARE(m_target->deliveries().at(0).body, bytes);
        QCOMPARE(m_target->deliveries().at(0).headers.at("content-type"), "image/png");
    }

    void withoutLibcurlASendFailsAsNotSentAndSaysWhy() {
        ONCEBOOK_NEEDS_NO_SERVICE();
        const QTemporaryDir libraries;
        QVERIFY(QFile(libraries.filePath("libcurl.so.4")).open(QIODevice::WriteOnly));
        const QByteArray usual = qgetenv("LD_LIBRARY_PATH");
        qputenv("LD_LIBRARY_PATH", libraries.path().toLocal8Bit() + ':' + usual);
        const int sent = run({"send", "orders", "a"}).code;
        const int ran = run({"run", "orders", "b", "--", "true"}).code;
        qputenv("LD_LIBRARY_PATH", usual);
        QCOMPARE(sent, 13);
        QCOMPARE(ran, 0);
        QCOMPARE(m_book->item("a").state, State::Failed);
        QVERIFY(m_book->item("a").error.contains("libcurl"));
        QCOMPARE(m_target->count(), 0);
    }

    void lookupSettlesAnUnknownSend() {
        m_target->script({{Conduct::Close}});
        QCOMPARE(run({"send", "orders", "a"}).code, 12);
        QCOMPARE(run({"send", "orders", "a"}).code, 12);
        QVERIFY(run({"lookup", "orders"}).errors.contains("lookup.url"));
        m_book->set({{"lookup.command", "echo PO-9"}});
        const Ended looked = run({"lookup", "orders", "a", "--json"});
        QCOMPARE(looked.code, 0);
        QCOMPARE(looked.at("results.external_id"), wayOfTests() == Way::Remote ? "" : "PO-9");
        QTRY_COMPARE(m_book->item("a").externalId, "PO-9");
        QCOMPARE(run({"send", "orders", "a"}).code, 0);
        QCOMPARE(m_target->count(), 1);
    }

    void lookupOfOneKeyLeavesThePlansOfVeryManyOthers() {
        ONCEBOOK_NEEDS_NO_SERVICE();
        m_book->attempt("a", {ReportResult::Unknown});
        ClaimKeys others;
        for (int i = 0; i < 1000; ++i) {
            others.claims.push_back({.flow = "orders", .key = Key::parse(QString::number(i))});
        }
        m_book->call(others);
        m_book->set({{"lookup.command", "echo PO-9"}});
        QCOMPARE(run({"lookup", "orders", "a", "--json"}).at("results.external_id"), "PO-9");
        QVERIFY(m_book->call(FindDueWork{}).lookUpSweep);
    }

    void tickMakesARetryThatIsDue() {
        ONCEBOOK_NEEDS_NO_SERVICE();
        m_book->set({{"target.not_done_on", "503"}, {"retry", "1ms"}});
        m_target->script({{.status = 503}});
        QCOMPARE(run({"send", "orders", "a", "--body", "[1]"}).code, 13);
        QTRY_VERIFY(m_book->item("a").sendAt.value() <= m_book->now());
        QCOMPARE(run({"tick"}).code, 0);
        QCOMPARE(m_book->item("a").state, State::Done);
        QCOMPARE(m_target->deliveries().at(1).body, "[1]");
    }

    void filterClaimsAndExistsOnlyAsks() {
        QCOMPARE(run({"exists", "orders", "1"}).code, 18);
        const QStringList filter{"filter", "orders", "--fields", "id", "--items", "-"};
        QCOMPARE(run(filter, R"([{"id":1},{"id":1}])").at("kept.key"), "1");
        QCOMPARE(run(filter, R"([{"id":1},{"id":2}])").at("kept.key"), "2");
        QVERIFY(run(filter, "{").errors.contains("--items"));
        const Ended known = run({"exists", "orders", "1"});
        QCOMPARE(known.code, 0);
        QCOMPARE(known.output, "processing\n");
    }

    void serveAnswersASendBeforeItStops() {
        m_target->script({{Conduct::Hang}});
        const QString token = m_book->addToken("automation-a", Role::Automation);
        RunningService service(m_book->path());
        HttpClient idle(service.port());
        QCOMPARE(idle.get("/healthz").status, 200);
        HttpClient client(service.port(), token);
        client.send(client.request("POST", "/v1/send/orders?key=a", "{}"));
        QTRY_COMPARE(m_target->count(), 1);
        service.sendSignal(SIGTERM);
        QVERIFY(idle.waitUntilClosed());
        m_target->release();
        QCOMPARE(client.receive().at("id"), "PO-1");
        QCOMPARE(service.wait().code, 0);
        QCOMPARE(m_book->item("a").state, State::Done);
    }

    void serveDeliversAHookAndAKillDoesNotRepeatIt() {
        m_target->script({{Conduct::Hang}});
        const QString token = m_book->addToken("automation-a", Role::Automation);
        {
            const RunningService killed(m_book->path());
            QCOMPARE(HttpClient(killed.port(), token).post("/v1/hooks/orders?key=a", "{}").at("stored"), "1");
            QTRY_COMPARE(m_target->count(), 1);
        }
        m_book->advance(1h);
        m_book->tick();
        QCOMPARE(m_book->keys("state:stuck"), QStringList{"a"});
        QCOMPARE(m_target->count(), 1);
    }
};

ONCEBOOK_SUITE(SendingTest);

} // namespace oncebook::test

#include "sending_test.moc"
