#include "core/alert_wording.h"
#include "core/hook_signature.h"
#include "ledger/requests/channels.h"
#include "support/http_client.h"
#include "support/server_process.h"
#include "support/test_ledger.h"
#include "support/test_target.h"
#include "workers/channel_call.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace oncebook::test {

class ChannelsTest : public QObject {
    Q_OBJECT

    /// Sends the test message, and returns the statuses and errors of its parts.
    static QString tryOut(TestLedger& book, const SettingValues& settings) {
        const QString name = randomId();
        book.call(AddChannel{name, settings});
        const std::vector<DeliveryId> ids = book.call(TestChannel{name}).deliveries;
        QStringList outcomes;
        for (const DeliveryId id : ids) {
            // The clock stands still, so a chat's pace is stepped over by hand.
            const TakenDeliveries taken = book.call(TakeDeliveries{std::vector{id}});
            std::optional<DeliveryResult> result;
            QObject parent;
            callChannel(taken.orders.at(0), &parent, [&result](const DeliveryResult& ended) { result = ended; });
            static_cast<void>(QTest::qWaitFor([&] { return result.has_value(); }, 20'000));
            book.call(FinishDelivery{id, *result});
            book.advance(1min);
            const Dispatch delivery = book.call(CheckDeliveries{{id}}).deliveries.at(0);
            outcomes << (nameOf(delivery.status) + u' ' + delivery.error).trimmed();
        }
        outcomes.removeDuplicates();
        return outcomes.join("; ");
    }

    /// What a reader would see, by each service's own rules.
    static QString shownBy(const QString& kind, const QByteArray& body) {
        const QJsonObject message = QJsonDocument::fromJson(body).object();
        if (kind == u"slack") {
            QString text = message["text"].toString();
            return text.contains(u'<') || message["mrkdwn"].toBool(true)
                       ? "markup"
                       : text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
        }
        if (kind == u"discord") {
            QString text = message["content"].toString();
            const bool isPlain =
                !QString(text).remove(QRegularExpression("\\\\.")).contains(QRegularExpression("[*_`<]"));
            return text.size() > 2000 || !isPlain || message["allowed_mentions"]["parse"] != QJsonArray()
                       ? "markup"
                       : text.replace(QRegularExpression("\\\\(.)"), "\\1");
        }
        if (kind == u"teams") {
            QStringList lines;
            for (const auto& block : message["attachments"][0]["content"]["body"].toArray()) {
                lines << block.toObject().value("inlines")[0]["text"].toString();
            }
            return lines.join(u'\n');
        }
        if (kind == u"telegram") {
            return message.contains("parse_mode") ? "markup" : message["text"].toString();
        }
        return message["title"].toString() + u'\n' + message["text"].toString();
    }

    static SettingValues settingsFor(const QString& kind, const QString& url) {
        SettingValues settings{{"kind", kind}, {"url", url}};
        if (kind == u"telegram") {
            settings.insert({{"secret", "12:token"}, {"to", "-100123"}});
        } else if (kind == u"webhook") {
            settings["secret"] = "whsec_c2VjcmV0LXNlY3JldC1zZWNyZXQ=";
        }
        return settings;
    }

private slots:
    void theTestTextArrivesIntact_data() {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QByteArray>("path");
        QTest::newRow("webhook") << QByteArray() << QByteArray("/orders");
        QTest::newRow("slack") << QByteArray("ok") << QByteArray("/orders");
        QTest::newRow("telegram") << QByteArray("{\"ok\":true}") << QByteArray("/orders/bot12:token/sendMessage");
        QTest::newRow("discord") << QByteArray("{\"id\":\"1\"}") << QByteArray("/orders?wait=true");
        QTest::newRow("teams") << QByteArray() << QByteArray("/orders");
    }
    void theTestTextArrivesIntact() {
        QFETCH(const QByteArray, reply);
        QFETCH(const QByteArray, path);
        const QString kind = QTest::currentDataTag();
        TestLedger book;
        TestTarget service;
        service.script({{.body = reply}, {.body = reply}});
        QCOMPARE(tryOut(book, settingsFor(kind, service.url())), "delivered");
        QString body;
        for (const Delivery& each : service.deliveries()) {
            QCOMPARE(each.path, path);
            QVERIFY(shownBy(kind, each.body).startsWith(testMessage().title));
            body += shownBy(kind, each.body).section(u'\n', 1);
        }
        QCOMPARE(body, testMessage().body);
        QCOMPARE(service.count(), kind == u"discord" ? 2 : 1);
    }

    void aWebhookIsSigned() {
        TestLedger book;
        const TestTarget service;
        const Instant sent = book.now();
        SettingValues settings = settingsFor("webhook", service.url());
        tryOut(book, settings);
        Message message{.body = service.deliveries().at(0).body};
        const Delivery delivery = service.deliveries().at(0);
        for (const auto& [name, value] : delivery.headers) {
            message.headers.push_back({name, value});
        }
        QVERIFY(!whyUnverified(HookScheme::StandardWebhooks, settings["secret"], message, {}, sent));
        QVERIFY(whyUnverified(HookScheme::StandardWebhooks, "whsec_b3RoZXI=", message, {}, sent));
    }

    void whatIsNotAcceptedIsUndelivered() {
        TestLedger book;
        for (const QString& kind : QStringList{"webhook", "slack", "telegram", "discord", "teams", "alertmanager"}) {
            for (const auto& [reaction, error] :
                 {std::pair{Reaction{.status = 400, .body = "invalid_payload"}, "HTTP 400: invalid_payload"},
                  {{.status = 429, .body = "{\"retry_after\":1.5}"}, "HTTP 429"},
                  {{.body = "{\"ok\":false,\"description\":\"chat not found\"}"},
                   "HTTP 200, but not accepted: chat not found"},
                  {{.conduct = Conduct::Hang}, "timed out"}}) {
                TestTarget service;
                service.script({reaction, reaction});
                SettingValues settings = settingsFor(kind, service.url());
                settings["timeout"] = reaction.conduct == Conduct::Hang ? "100ms" : "10s";
                QCOMPARE(tryOut(book, settings), QString("gave_up ") + error);
            }
        }
    }

    void aRealMailServerGetsItOverVerifiedTls_data() {
        QTest::addColumn<QString>("option");
        QTest::newRow("smtp") << "--tls";
        QTest::newRow("smtps") << "--smtps";
    }
    void aRealMailServerGetsItOverVerifiedTls() {
        QFETCH(const QString, option);
        TestLedger book;
        const TestCertificate tls = TestCertificate::make(book.file("mail"));
        const quint16 port = ServerProcess::freePort();
        const QString address = "127.0.0.1:" + QString::number(port);
        const ServerProcess server({"/usr/bin/python3", "-m", "aiosmtpd", "-n", "-l", address, option + "cert",
                                    tls.certificate, option + "key", tls.key, "-c", "aiosmtpd.handlers.Mailbox",
                                    book.file("box")},
                                   port);
        SettingValues settings{{"kind", "smtp"},
                               {"url", QTest::currentDataTag() + QString("://") + address},
                               {"from", "oncebook@example.org"},
                               {"to", "a@example.org, b@example.org"}};
        QVERIFY(tryOut(book, settings).contains("certificate"));
        settings["ca_file"] = tls.certificate;
        QCOMPARE(tryOut(book, settings), "delivered");

        const QFileInfoList mails = QDir(book.file("box/new")).entryInfoList(QDir::Files);
        QCOMPARE(mails.size(), 1);
        QProcess reader;
        reader.start("/usr/bin/python3",
                     {"-c",
                      "import email, email.policy, sys; m = email.message_from_binary_file(open(sys.argv[1], 'rb'), "
                      "policy=email.policy.default);"
                      "sys.stdout.buffer.write((m['x-rcptto'] + '|' + m['subject'] + '|' + m.get_content()).encode())",
                      mails.first().filePath()});
        reader.waitForFinished();
        QCOMPARE(QString::fromUtf8(reader.readAllStandardOutput()).remove(u'\r'),
                 "a@example.org, b@example.org|" + testMessage().title + u'|' + testMessage().body);
    }

    void mailIsNeverSentInTheClearUnasked() {
        TestLedger book;
        const quint16 port = ServerProcess::freePort();
        const QString address = "127.0.0.1:" + QString::number(port);
        const ServerProcess server({"/usr/bin/python3", "-m", "aiosmtpd", "-n", "-l", address}, port);
        SettingValues settings{
            {"kind", "smtp"}, {"url", "smtp://" + address}, {"from", "a@example.org"}, {"to", "b@example.org"}};
        QVERIFY(tryOut(book, settings).startsWith("gave_up"));
        settings["tls"] = "false";
        QCOMPARE(tryOut(book, settings), "delivered");
    }

    void aRealAlertmanagerFiresAndResolves() {
        TestLedger book({}, Time::Real);
        writeFile(book.file("config.yml"), "route: {receiver: nobody}\nreceivers: [{name: nobody}]\n");
        const quint16 port = ServerProcess::freePort();
        const QString address = "127.0.0.1:" + QString::number(port);
        const ServerProcess server({"prometheus-alertmanager", "--config.file", book.file("config.yml"),
                                    "--storage.path", book.file("data"), "--cluster.listen-address", "",
                                    "--web.listen-address", address},
                                   port);
        const auto firing = [&address](const QString& name, const char* path) {
            QProcess curl;
            curl.start("curl", {"-s", "--noproxy", "*",
                                "http://" + address + "/api/v2/alerts?filter=alertname%3Doncebook_" + name});
            curl.waitForFinished();
            return jsonAt(curl.readAllStandardOutput(), path);
        };
        book.call(AddChannel{"pager", {{"kind", "alertmanager"}, {"url", "http://" + address + '/'}}});
        book.call(TestChannel{"pager"});
        book.call(RaiseAlert{"Disk", "63MB < 10MB"});
        book.tick();
        QCOMPARE(firing("test", "annotations.summary"), testMessage().title);
        QCOMPARE(firing("test", "annotations.description"), testMessage().body);
        QCOMPARE(firing("script", "labels.subject"), "Disk");
        book.call(RaiseAlert{.subject = "Disk", .resolved = true});
        book.tick();
        QCOMPARE(firing("script", "labels.subject"), "");
    }
};

ONCEBOOK_SUITE(ChannelsTest);

} // namespace oncebook::test

#include "channels_test.moc"
