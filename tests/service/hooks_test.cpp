#include "core/hook_signature.h"
#include "support/test_target.h"
#include "test_service.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMessageAuthenticationCode>

namespace oncebook::test {

class HooksTest : public QObject {
    Q_OBJECT

    static constexpr const char* secret = "whsec_b25jZWJvb2sgdGVzdCBrZXkh";

    /// The headers with which the scheme's sender would send the event "e1".
    static QByteArrayList signedHeaders(const QString& scheme, const QByteArray& content, Instant at) {
        const QByteArray time = QByteArray::number(millisecondsOf(at) / 1000);
        const auto mac = [&content](const QByteArray& prefix, const QByteArray& key = secret) {
            return QMessageAuthenticationCode::hash(prefix + content, key, QCryptographicHash::Sha256);
        };
        if (scheme == u"stripe") {
            return {"Stripe-Signature: t=" + time + ",v1=00,v1=" + mac(time + '.').toHex()};
        }
        if (scheme == u"github") {
            return {"X-GitHub-Delivery: e1", "X-Hub-Signature-256: sha256=" + mac({}).toHex()};
        }
        if (scheme == u"shopify") {
            return {"X-Shopify-Webhook-Id: e1", "X-Shopify-Hmac-Sha256: " + mac({}).toBase64()};
        }
        if (scheme == u"slack") {
            return {"X-Slack-Request-Timestamp: " + time, "X-Slack-Signature: v0=" + mac("v0:" + time + ':').toHex()};
        }
        const QByteArray vendor = scheme == u"svix" ? "svix" : "webhook";
        return {vendor + "-id: e1", vendor + "-timestamp: " + time,
                vendor + "-signature: v1,AAAA v1," + mac("e1." + time + '.', "oncebook test key!").toBase64()};
    }

    std::optional<TestTarget> m_target;
    std::optional<TestService> m_service;

    TestLedger& book() { return m_service->book; }

    void takeHooks(const QString& scheme, const QString& keyRule = {}) {
        writeFile(book().file("secret"), QByteArray(secret) + '\n');
        book().set({{"hook", scheme}, {"hook.secret", "${file:" + book().file("secret") + '}'}, {"key", keyRule}});
    }
    [[nodiscard]] HttpReply hook(const QByteArray& content, const QByteArrayList& headers,
                                 const QByteArray& rest = {}) const {
        return m_service->ask({}, "POST", "/v1/hooks/orders" + rest, content, headers);
    }
    [[nodiscard]] HttpReply secretHook(const QByteArray& content, const QByteArrayList& headers = {}) const {
        return hook(content, headers, QByteArray("/") + secret);
    }
    [[nodiscard]] QString rejections() const {
        const HttpReply summary = m_service->get("/v1/summary");
        return summary.at("rejections.reason") + u' ' + summary.at("rejections.count");
    }

private slots:
    void init() {
        m_target.emplace();
        m_service.emplace();
        book().set(m_target->settings());
    }

    void cleanup() {
        QCOMPARE(book().faults(), QStringList());
        m_service.reset();
    }

    void thePublishedVectorsPass() {
        const QByteArray file =
            readFile(QCoreApplication::applicationDirPath() + "/../../../../../shared/vectors.json");
        if (file.isEmpty()) {
            QSKIP("The senders' published vectors are not beside the source tree.");
        }
        const QJsonArray vectors = QJsonDocument::fromJson(file)["vectors"].toArray();
        QVERIFY(vectors.size() >= 6);
        for (const auto& each : vectors) {
            const QJsonObject vector = each.toObject();
            Message message{.body = vector["body"].toString().toUtf8()};
            const QJsonObject headers = vector["headers"].toObject();
            for (const QString& name : headers.keys()) {
                message.headers.push_back({name.toLower(), headers[name].toString()});
            }
            const auto doubt = [&] {
                return whyUnverified(parseEnum<HookScheme>(vector["name"].toString().replace(u'-', u'_')),
                                     vector["secret"].toString(), message, {},
                                     Instant(std::chrono::seconds(vector["timestamp"].toInteger())));
            };
            QVERIFY2(!doubt(), qPrintable(vector["name"].toString()));
            message.body += ' ';
            QVERIFY(doubt());
        }
    }

    void aSignedEventIsDeliveredOnce_data() {
        QTest::addColumn<QString>("scheme");
        for (const char* scheme : {"standard_webhooks", "svix", "stripe", "github", "shopify", "slack"}) {
            QTest::newRow(scheme) << scheme;
        }
    }

    void aSignedEventIsDeliveredOnce() {
        QFETCH(const QString, scheme);
        takeHooks(scheme);
        const QByteArray event = body("{'id': 'e1', 'event_id': 'e1', 'try': 1}\n");
        const QByteArrayList headers = signedHeaders(scheme, event, book().now() - 299s);
        QCOMPARE(hook(event + ' ', headers).status, 401);
        QCOMPARE(hook(event, {}).status, 401);
        QCOMPARE(m_service->post("/v1/hooks/orders", event).status, 401);
        QCOMPARE(rejections(), "unverified 3");
        if (scheme != u"github" && scheme != u"shopify") {
            QCOMPARE(hook(event, signedHeaders(scheme, event, book().now() - 301s)).status, 401);
            QCOMPARE(hook(event, signedHeaders(scheme, event, book().now() + 301s)).status, 401);
        }
        QCOMPARE(book().keys(""), QStringList());

        QCOMPARE(hook(event, headers + QByteArrayList{"Cookie: a=b"}).at("stored"), "1");
        const QByteArray again = QByteArray(event).replace(": 1}", ": 2}");
        for (int i = 0; i < 2; ++i) {
            const HttpReply duplicate = hook(again, signedHeaders(scheme, again, book().now()));
            QCOMPARE(duplicate.status, 200);
            QCOMPARE(duplicate.at("duplicates"), "1");
            book().tick();
        }
        QCOMPARE(m_target->count(), 1);
        Delivery delivery = m_target->deliveries().at(0);
        QCOMPARE(delivery.key, "e1");
        QCOMPARE(delivery.body, event);
        const QByteArray name = headers.last().split(':').first();
        QCOMPARE(name + ": " + delivery.headers[name.toLower()], headers.last());
        QVERIFY(!delivery.headers.contains("cookie") && !book().item("e1").changedAt);
    }

    void slacksChallengeIsAnsweredIfSigned() {
        takeHooks("slack");
        const QByteArray challenge = body("{'type':'url_verification','challenge':'c-1'}");
        QCOMPARE(hook(challenge, {}).status, 401);
        QCOMPARE(hook(challenge, signedHeaders("slack", challenge, book().now())).at("challenge"), "c-1");
        QCOMPARE(book().keys(""), QStringList());
    }

    void cloudEventsHaveOneKeyInAllThreeModes() {
        takeHooks("cloudevents");
        const QByteArray bearer = QByteArray("Authorization: Bearer ") + secret;
        const QByteArrayList binary{"ce-source: \"Euro%20%E2%82%AC\"", "ce-id: 1"};
        QCOMPARE(hook("data", binary).status, 401);
        QCOMPARE(hook("data", binary + QByteArrayList{bearer}).at("stored"), "1");
        QCOMPARE(hook("data", {bearer, "ce-id: 1"}).status, 400);
        const QByteArray same = body("{'source':'Euro €','id':'1'}");
        const QByteArray other = body("{'source':'other','id':'1'}");
        QCOMPARE(hook(same, {bearer, "Content-Type: Application/CloudEvents+json"}).at("duplicates"), "1");
        const HttpReply batch = hook('[' + same + ',' + other + ',' + other + ']',
                                     {bearer, "Content-Type: application/cloudevents-batch+json"});
        QCOMPARE(batch.at("stored"), "1");
        QCOMPARE(batch.at("duplicates"), "2");
        book().tick();
        QCOMPARE(m_target->count(), 2);
        QCOMPARE(m_target->count("Euro €|1"), 1);
        for (const Delivery& delivery : m_target->deliveries()) {
            QCOMPARE(delivery.body, delivery.key == u"other|1" ? other : "data");
            QVERIFY(!delivery.headers.contains("authorization"));
        }
    }

    void aSecretAddressIsCheckedAndNeverStored() {
        takeHooks("secret_url", "body:id");
        const QByteArray event = body("{'id':7}");
        QCOMPARE(hook(event, {}).status, 401);
        QCOMPARE(hook(event, {}, QByteArray("/") + secret + 'x').status, 401);
        QCOMPARE(secretHook(event, {QByteArray("X-Original-URI: /v1/hooks/orders/") + secret}).status, 200);
        book().tick();
        QCOMPARE(m_target->count("7"), 1);
        QVERIFY(!(readFile(book().path()) + readFile(book().path() + "-wal")).contains(secret));

        writeFile(book().file("secret"), "short");
        QCOMPARE(hook(event, {}, "/short").status, 401);
        QVERIFY(QFile::remove(book().file("secret")));
        const HttpReply unreadable = secretHook(event);
        QCOMPARE(unreadable.status, 503);
        QVERIFY(!unreadable.at("detail").contains(book().file("secret")));
    }

    void aFlowWithNoSchemeNeedsAToken() {
        QCOMPARE(hook("{}", {"Idempotency-Key: a"}).status, 401);
        QCOMPARE(m_service->ask({}, "POST", "/v1/hooks/ordres", "{}").status, 401);
        QCOMPARE(m_service->post("/v1/hooks/orders", "{}", {"Idempotency-Key: a"}).at("stored"), "1");
    }

    void keysComeFromHeadersJsonAndForms() {
        takeHooks("secret_url", "header:X-Shop,body:order.id");
        QCOMPARE(secretHook(body("{'order':{'id':12345678901234567891}}"), {"x-shop: 서울"}).status, 200);
        QCOMPARE(
            secretHook("order.id=a+%7C1&n=2", {"X-Shop: b", "Content-Type: application/x-www-form-urlencoded"}).status,
            200);
        QCOMPARE(book().keys(""), QStringList({"서울|12345678901234567891", "b|a \\|1"}));
        QCOMPARE(problemOf([&] { book().set({{"key", "body:id"}}); }), "conflict");

        QCOMPARE(secretHook(body("{'order':{'id':1}}")).status, 400);
        for (const char* event : {"{'order':{'id':null}}", "{'order':[{'id':1},{'id':2}]}", "", "\xff"}) {
            QCOMPARE(secretHook(body(event), {"X-Shop: b"}).status, 400);
        }
        QCOMPARE(rejections(), "no_key 5");
        QVERIFY(m_service->get("/metrics").body.contains(R"(rejected_events{flow="orders",reason="no_key"} 5)"));
        QCOMPARE(m_service->post("/v1/flows/rejections/clear", body("{'name':'orders'}")).status, 200);
        QCOMPARE(rejections(), " ");
    }

    void aPausedFlowKeepsItsEvents() {
        takeHooks("secret_url", "body:id");
        QCOMPARE(m_service->post("/v1/flows/pause", body("{'name':'orders'}")).status, 200);
        QCOMPARE(secretHook(body("{'id':1}")).at("stored"), "1");
        QCOMPARE(secretHook(body("{'id':1}")).at("duplicates"), "1");
        book().tick();
        QCOMPARE(m_target->count(), 0);
        QCOMPARE(m_service->post("/v1/flows/pause", body("{'name':'orders','paused':false}")).status, 200);
        book().tick();
        QCOMPARE(m_target->count(), 1);
    }

    void aHeldKeyKeepsItsEvent() {
        takeHooks("secret_url", "body:id");
        QVERIFY(book().decide(Action::Hold, "1").applied());
        QCOMPARE(secretHook(body("{'id':1}")).status, 200);
        book().tick();
        QCOMPARE(m_target->count(), 0);
        QVERIFY(book().decide(Action::Release, "1").applied() && book().decide(Action::Rerun, "1").applied());
        book().tick();
        QCOMPARE(m_target->deliveries().at(0).body, body("{'id':1}"));
    }

    void aFailedDeliveryIsRetriedButAnUnknownOneIsNot() {
        takeHooks("secret_url", "body:id");
        book().set({{"target.not_done_on", "503"}});
        m_target->script({{.status = 503}, {Conduct::Close}});
        QCOMPARE(secretHook(body("{'id':1}")).status, 200);
        for (const int deliveries : {1, 2, 2}) {
            book().tick();
            QCOMPARE(secretHook(body("{'id':1}")).at("duplicates"), "1");
            book().tick();
            QCOMPARE(m_target->count(), deliveries);
            book().advance(1h);
        }
        QCOMPARE(book().item("1").state, State::NeedsReview);
    }
};

ONCEBOOK_SUITE(HooksTest);

} // namespace oncebook::test

#include "hooks_test.moc"
