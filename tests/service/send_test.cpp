#include "core/limits.h"
#include "support/test_target.h"
#include "test_service.h"

namespace oncebook::test {

class SendTest : public QObject {
    Q_OBJECT

    std::optional<TestTarget> m_target;
    std::optional<TestService> m_service;

    [[nodiscard]] HttpReply send(const QByteArray& key, const QByteArray& content = "{}") const {
        return m_service->send(key, content);
    }
    TestLedger& book() { return m_service->book; }

private slots:
    void init() {
        m_target.emplace();
        m_service.emplace();
        book().set(m_target->settings());
    }

    void cleanup() {
        m_target->release();
        QCOMPARE(book().faults(), QStringList());
        m_service.reset();
    }

    void aRepeatGetsTheStoredReply() {
        m_target->script({{.status = 201, .headers = "Content-Type: text/x-order\r\nSet-Cookie: a=b\r\n"}});
        HttpReply first = send("a");
        QCOMPARE(first.status, 201);
        QCOMPARE(first.body, R"({"id":"PO-1"})");
        QCOMPARE(first.headers["oncebook-outcome"], "done");
        QVERIFY(!first.headers.contains("idempotent-replayed") && !first.headers.contains("set-cookie"));

        book().advance(1000 * 24h);
        HttpReply second = send("a", "{ }");
        QCOMPARE(second.status, 201);
        QCOMPARE(second.body, first.body);
        QCOMPARE(second.headers["content-type"], "text/x-order");
        QCOMPARE(second.headers["idempotent-replayed"], "true");
        QCOMPARE(m_target->count(), 1);
        QVERIFY(!m_target->deliveries().at(0).headers.contains("authorization"));
        QCOMPARE(book().item("a").externalId, "PO-1");
    }

    void aKeyRuleThatFailsDoesNotFallBackToTheHeader() {
        book().set({{"key", "body:order"}});
        QCOMPARE(send("random-1", "{}").status, 400);
        QCOMPARE(send("random-2", "{\"order\":7}").status, 200);
        QCOMPARE(send("random-3", "{\"order\":7}").headers["idempotent-replayed"], "true");
        QCOMPARE(m_target->count(), 1);
    }

    void parallelRepeatsGiveOneDelivery() {
        m_target->script({{Conduct::Hang}});
        std::deque<HttpClient> clients;
        for (int i = 0; i < 8; ++i) {
            HttpClient& client = clients.emplace_back(m_service->port(), m_service->admin);
            client.send(client.request("POST", "/v1/send/orders", "{}", {"Idempotency-Key: a"}));
        }
        QTRY_VERIFY(m_target->count() == 1 && book().item("a").duplicates == 7);
        m_target->release();
        QTRY_VERIFY(m_service->workers.isIdle());
        std::map<int, int> statuses;
        for (HttpClient& client : clients) {
            ++statuses[client.receive().status];
        }
        QVERIFY(statuses == (std::map<int, int>{{200, 1}, {409, 7}}));
        QCOMPARE(m_target->count(), 1);
    }

    void whatCannotBeSentIsRefused() {
        QCOMPARE(m_service->post("/v1/send/orders", "{}").status, 400);
        for (const char* key : {"\"\"", "\"open", "undefined", "{{ $json.id }}"}) {
            QCOMPARE(send(key).status, 400);
        }
        QCOMPARE(m_service->get("/v1/summary").at("rejections.count"), "5");
        QCOMPARE(send("large", QByteArray(limits::payloadBytes + 1, 'x')).status, 413);
        QCOMPARE(m_service->post("/v1/send/ordres?key=a", "{}").status, 404);
        QCOMPARE(m_service->post("/v1/flows/pause", body("{'name':'orders'}")).status, 200);
        QCOMPARE(send("a").status, 409);
        QCOMPARE(send("a").headers["oncebook-outcome"], "paused");
        book().set({{"target.mode", "handoff"}});
        QCOMPARE(send("b").status, 400);
        QCOMPARE(m_target->count(), 0);
    }

    void anotherBodyIs422() {
        const std::map<QByteArray, QByteArray> bodies{{R"({"n":1})", R"({"n":2})"}, {"a", "b"}, {"\xfe", "\xff"}};
        for (int key = 0; const auto& [first, second] : bodies) {
            QCOMPARE(send(QByteArray::number(++key), first).status, 200);
            QCOMPARE(send(QByteArray::number(key), second).status, 422);
            QCOMPARE(send(QByteArray::number(key), first).status, 200);
        }
        QCOMPARE(m_target->count(), 3);
    }

    void aKeyIsTheSameHoweverItIsWritten() {
        QCOMPARE(send(body("'a \\'b\\''")).status, 200);
        QCOMPARE(send(body("a 'b'")).status, 200);
        QCOMPARE(m_target->count(body("a 'b'")), 1);

        const QByteArray encoded = QUrl::toPercentEncoding("주문 1");
        QCOMPARE(m_service->post("/v1/send/orders?key=" + encoded, "{}").status, 200);
        QCOMPARE(m_service->post("/v1/send/orders", "{}", {"Oncebook-Key: " + encoded, "Idempotency-Key: x"}).status,
                 200);
        QCOMPARE(send("%\"" + encoded + '"').status, 200);
        QCOMPARE(send("주문 1").status, 200);
        QCOMPARE(m_target->count("주문 1"), 1);
        QCOMPARE(m_target->count(), 2);
    }

    void bodiesPassByteForByte_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("null") << QByteArray("null");
        QTest::newRow("spaced JSON") << QByteArray(" {\"n\": 1.10}\n");
        QTest::newRow("broken JSON") << QByteArray(R"({"n":1,"n":2})");
        QTest::newRow("text") << QByteArray("a,b\r\nзаказ,2\r\n");
        QTest::newRow("binary") << QByteArray::fromHex("00ff1f8b000d0a");
    }

    void bodiesPassByteForByte() {
        QFETCH(const QByteArray, bytes);
        book().set({{"target.not_done_on", "429"}});
        m_target->script({{.status = 429}, {.body = bytes}});
        const QByteArrayList headers{"Idempotency-Key: a", "Content-Type: application/x-thing"};
        QCOMPARE(m_service->post("/v1/send/orders", bytes, headers).status, 429);
        // A re-run has only what the ledger stored.
        QVERIFY(book().decide(Action::Rerun, "a").applied());
        book().tick();
        const HttpReply replay = m_service->post("/v1/send/orders", bytes, headers);
        QCOMPARE(replay.status, 200);
        QCOMPARE(replay.body, bytes);
        QCOMPARE(m_target->count(), 2);
        for (const Delivery& delivery : m_target->deliveries()) {
            QCOMPARE(delivery.body, bytes);
            QCOMPARE(delivery.headers.at("content-type"), "application/x-thing");
        }
    }

    void aCallerWhoHangsUpDoesNotCancel() {
        m_target->script({{Conduct::Hang}});
        {
            HttpClient client(m_service->port(), m_service->admin);
            client.send(client.request("POST", "/v1/send/orders?key=a", "{}"));
            QTRY_COMPARE(m_target->count(), 1);
        }
        m_target->release();
        QTRY_COMPARE(book().item("a").state, State::Done);
        QCOMPARE(send("a").at("id"), "PO-1");
        QCOMPARE(m_target->count(), 1);
    }

    void anUnknownOutcomeIsNeverSentAgain() {
        book().set({{"retry", "1s"}, {"pause_after", "0"}});
        const std::vector<Reaction> reactions{{Conduct::Close},   {Conduct::Reset}, {Conduct::BrokenHeaders},
                                              {Conduct::CutBody}, {.status = 302},  {.status = 307},
                                              {.status = 401},    {.status = 500}};
        int sent = 0;
        for (const Reaction& reaction : reactions) {
            for (const QByteArray content : {"{}", ""}) {
                m_target->script({reaction});
                const QByteArray key = QByteArray::number(++sent);
                for (int i = 0; i < 2; ++i) {
                    HttpReply reply = send(key, content);
                    QCOMPARE(reply.headers["oncebook-outcome"], "unknown");
                    QVERIFY(reply.status == 502 || (reply.status == reaction.status && reply.status >= 400));
                    QVERIFY(reply.status != 502 || !reply.headers.contains("location"));
                }
                QCOMPARE(m_target->count(), sent);
            }
        }
        book().advance(24h);
        book().tick();
        QCOMPARE(m_target->count(), sent);
    }

    void aTimeOutIsUnknownUntilAPersonSettlesIt() {
        book().set({{"target.timeout", "100ms"}});
        m_target->script({{Conduct::Hang}});
        QCOMPARE(send("a").at("type"), "urn:oncebook:problem:outcome_unknown");
        QVERIFY(book().decide(Action::Happened, "a").applied());
        const HttpReply settled = send("a");
        QCOMPARE(settled.status, 200);
        QCOMPARE(settled.at("item.state"), "done");
        QCOMPARE(book().item("a").attempts, 1);
    }

    void whatNeverArrivedIsSentByTheRepeat() {
        const HeldPort nobody;
        book().set({{"target.url", nobody.url()}});
        QCOMPARE(send("a").at("type"), "urn:oncebook:problem:not_done");
        QVERIFY(!book().item("a").sendAt);
        book().set(m_target->settings());
        QCOMPARE(send("a").status, 200);
        QCOMPARE(m_target->count(), 1);
    }

    void anAcceptedJobIsReplayedAs202() {
        m_target->script({{.status = 202}});
        QCOMPARE(send("a").status, 202);
        QCOMPARE(send("a").status, 202);
        book().advance(2h);
        QCOMPARE(send("a").status, 502);
        QCOMPARE(m_target->count(), 1);
    }

    void valuesInAnAddressAreEncoded() {
        book().set({{"target.url", m_target->url() + "/{key}?city={payload.to.city}"}, {"target.method", "PUT"}});
        QCOMPARE(send("../a?b#c %2F", R"({"to":{"city":"é&x=1+{key}"}})").status, 200);
        QCOMPARE(m_target->deliveries().at(0).method, "PUT");
        QCOMPARE(m_target->deliveries().at(0).path, "/orders/..%2Fa%3Fb%23c%20%252F?city=%C3%A9%26x%3D1%2B%7Bkey%7D");
        QCOMPARE(send("..", R"({"to":{"city":"x"}})").headers["oncebook-outcome"], "not_done");
        QCOMPARE(send("no city").headers["oncebook-outcome"], "not_done");
        QCOMPARE(m_target->count(), 1);
    }
};

ONCEBOOK_SUITE(SendTest);

} // namespace oncebook::test

#include "send_test.moc"
