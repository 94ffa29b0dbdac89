#include "support/test_target.h"
#include "test_service.h"

namespace oncebook::test {

class SecretsTest : public QObject {
    Q_OBJECT

    static constexpr const char* reference = "${env:ONCEBOOK_TEST_SECRET}";

private slots:
    void initTestCase() { qputenv("ONCEBOOK_TEST_SECRET", "k9+Zq/hidden=="); }
    void cleanupTestCase() { qunsetenv("ONCEBOOK_TEST_SECRET"); }

    void aSecretReachesTheTargetAndNothingElse() {
        TestTarget target;
        TestService service;
        service.book.set({{"target.mode", "direct"},
                          {"target.url", target.url() + "?token=" + reference},
                          {"target.headers", QString("Authorization: Bearer ") + reference},
                          {"lookup.url", target.url() + "/{key}"}});
        const QByteArray echo = R"({"id":"k9+Zq/hidden==","url":"k9%2BZq%2Fhidden%3D%3D","php":"k9+Zq\/hidden==",)"
                                R"("net":"k9\u002BZq/hidden==","gson":"k9+Zq/hidden\u003d\u003d"})";
        const Reaction quoting{.status = 500, .body = echo, .headers = "ETag: k9+Zq/hidden==\r\n"};
        target.script({{.body = echo}, quoting, quoting});
        QByteArray shown;
        for (const char* key : {"done", "done", "unknown", "unknown"}) {
            HttpReply reply = service.send(key);
            QVERIFY(reply.body.contains("[secret]"));
            shown += reply.body + reply.headers["etag"];
        }
        service.book.tick();
        QCOMPARE(target.count(), 3);
        QCOMPARE(target.deliveries().at(0).headers.at("authorization"), "Bearer k9+Zq/hidden==");
        QCOMPARE(target.deliveries().at(0).path, "/orders?token=k9%2BZq%2Fhidden%3D%3D");

        const HeldPort nobody;
        service.book.set({{"target.url", nobody.url() + "?token=" + reference}});
        shown += service.send("unreached").body;
        for (const char* path :
             {"item?flow=orders&key=done", "item?flow=orders&key=unknown", "items", "flows", "decisions"}) {
            const HttpReply reply = service.get(QByteArray("/v1/") + path);
            QCOMPARE(reply.status, 200);
            shown += reply.body;
        }
        QVERIFY(!shown.contains("hidden"));
        const QByteArray stored = readFile(service.book.path()) + readFile(service.book.path() + "-wal");
        QVERIFY(stored.contains("[secret]") && !stored.contains("hidden"));
    }

    void withoutItsSecretNothingIsSent() {
        const TestTarget target;
        TestService service;
        service.book.set(target.settings());
        service.book.set({{"target.headers", "X-Api-Key: ${env:ONCEBOOK_TEST_UNSET}"}});
        QCOMPARE(service.send("a").headers["oncebook-outcome"], "not_done");
        QCOMPARE(target.count(), 0);
    }

    void aPayloadCannotNameASecretOrAddAHeader() {
        const TestTarget target;
        TestService service;
        service.book.set(target.settings());
        service.book.set({{"target.headers", "X-Note: {payload.note}"}});
        QCOMPARE(service.send("a", body(QByteArray("{'note':'") + reference + "'}")).status, 200);
        QCOMPARE(target.deliveries().at(0).headers.at("x-note"), reference);
        QCOMPARE(service.send("b", body("{'note':'a\\r\\nX-More: b'}")).status, 502);
        QCOMPARE(target.count(), 1);
    }

    void aSecretItselfIsNoSetting() {
        TestLedger book;
        for (const SettingValues& settings :
             std::vector<SettingValues>{{{"target.headers", "Authorization: Bearer abc"}},
                                        {{"hook", "stripe"}, {"hook.secret", "whsec_abc"}},
                                        {{"target.mode", "direct"}, {"target.url", "http://me:abc@127.0.0.1/"}},
                                        {{"target.mode", "direct"}, {"target.url", "http://{key}/"}}}) {
            QCOMPARE(problemOf([&] { book.set(settings); }), "bad_request");
        }
    }

    void anAdminsTokenSetsNoCommandAndMovesNoSecret() {
        const HeldPort first;
        const HeldPort second;
        TestService service;
        const auto set = [&service](const SettingValues& settings) {
            return service.post("/v1/flows/settings", R"({"name":"orders","settings":)" + toJson(settings) + '}')
                .status;
        };
        QCOMPARE(set({{"target.mode", "direct"}, {"target.url", first.url()}}), 200);
        const QString header = QString("X-Api-Key: ") + reference;
        for (const SettingValues& settings :
             std::vector<SettingValues>{{{"target.url", ""}, {"target.command", "true"}},
                                        {{"lookup.command", "true"}},
                                        {{"target.headers", header}},
                                        {{"lookup.url", first.url() + "/{key}/" + reference}},
                                        {{"hook", "github"}, {"hook.secret", reference}}}) {
            QCOMPARE(set(settings), 403);
        }
        service.book.set({{"target.headers", header}});
        QCOMPARE(set({{"target.url", second.url()}}), 403);
        QCOMPARE(set({{"lease", "1m"}, {"target.timeout", "5s"}}), 200);
        QCOMPARE(service.post("/v1/flows", body("{'name':'b','settings':{'lookup.command':'true'}}")).status, 403);
    }

    void aViewerSeesNothingThatLeadsOutside() {
        const HeldPort nobody;
        TestService service;
        service.book.set({{"target.mode", "direct"},
                          {"target.url", nobody.url() + "/private"},
                          {"lookup.url", nobody.url() + "/private/{key}"},
                          {"hook", "github"},
                          {"hook.secret", "${env:private}"}});
        service.book.claim("a");
        QCOMPARE(service.post("/v1/hooks/orders", "{}").status, 503);
        const QString viewer = service.book.addToken("viewer-a", Role::Viewer);
        for (const char* path : {"/v1/flows", "/v1/decisions", "/v1/item?flow=orders&key=a", "/v1/summary"}) {
            QVERIFY2(service.get(path).body.contains("private"), path);
            const HttpReply reply = service.ask(viewer, "GET", path);
            QCOMPARE(reply.status, 200);
            QVERIFY2(!reply.body.contains("private"), path);
        }
    }
};

ONCEBOOK_SUITE(SecretsTest);

} // namespace oncebook::test

#include "secrets_test.moc"
