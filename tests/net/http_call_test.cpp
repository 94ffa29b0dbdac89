#include "net/http_call.h"
#include "service/http_server.h"
#include "support/checks.h"
#include "support/server_process.h"
#include "support/test_target.h"

#include <QEventLoop>
#include <QTemporaryDir>

namespace oncebook::test {

class HttpCallTest : public QObject {
    Q_OBJECT

    static TargetReply send(const QString& url, const QByteArray& body, Duration timeout = 20s,
                            const QByteArray& method = "POST") {
        QEventLoop loop;
        TargetReply reply;
        callOnce(
            {.method = method, .url = url, .headers = {{"Idempotency-Key", "k-1"}}, .body = body, .timeout = timeout},
            &loop, [&](const TargetReply& ended) {
                reply = ended;
                loop.quit();
            });
        loop.exec();
        return reply;
    }

private slots:
    void deliversTheBytesAsGiven() {
        const TestTarget target;
        const TargetReply reply = send(target.url(), "{ \"n\": 12345678901234567891 }");
        QCOMPARE(reply.answer, Answer::Status);
        QCOMPARE(reply.code, 200);
        QCOMPARE(reply.body, Reaction{}.body);
        QCOMPARE(target.deliveries().at(0).body, "{ \"n\": 12345678901234567891 }");
        QCOMPARE(target.deliveries().at(0).headers.at("idempotency-key"), "k-1");
    }

    void neverSendsTwice_data() {
        QTest::addColumn<int>("conduct");
        QTest::addColumn<int>("status");
        QTest::addColumn<int>("size");
        QTest::addColumn<QByteArray>("method");
        std::map<QString, Reaction> reactions{{"closes", {Conduct::Close}},
                                              {"resets", {Conduct::Reset}},
                                              {"breaks its headers", {Conduct::BrokenHeaders}},
                                              {"cuts its body", {Conduct::CutBody}},
                                              {"dies", {Conduct::Die}}};
        for (const int status : {301, 302, 303, 307, 308, 401, 407, 408, 500, 503}) {
            reactions[QString::number(status)] = {.status = status};
        }
        for (const auto& [name, reaction] : reactions) {
            for (const auto& [method, size] :
                 {std::pair("POST", 0), {"POST", 20}, {"POST", 1'000'000}, {"PUT", 20}, {"DELETE", 0}}) {
                QTest::addRow("%s, %s of %d bytes", qPrintable(name), method, size)
                    << static_cast<int>(reaction.conduct) << reaction.status << size << QByteArray(method);
            }
        }
    }
    void neverSendsTwice() {
        QFETCH(const int, conduct);
        QFETCH(const int, status);
        QFETCH(const int, size);
        QFETCH(const QByteArray, method);
        TestTarget target;
        target.script({{static_cast<Conduct>(conduct), status}});
        const TargetReply reply = send(target.url(), QByteArray(size, 'x'), 20s, method);
        QCOMPARE(reportFor(reply, {}).result, ReportResult::Unknown);
        QVERIFY(reply.answer != Answer::TimedOut);
        // The target takes connections in order, so a resend would be counted before this.
        send(target.url(), "last");
        QCOMPARE(target.count() - target.count("last"), 1);
        QCOMPARE(target.deliveries().at(0).body.size(), size);
    }

    void aListedStatusIsRecognised() {
        for (const int status : {401, 403, 404, 407, 409, 422, 429, 503}) {
            TestTarget target;
            target.script({{.status = status}});
            QVERIFY2(reportFor(send(target.url(), "{}"), {status}).result == ReportResult::NotDone,
                     qPrintable(QString::number(status)));
        }
    }

    void aReplyThatBreaksOffIsNoStatus() {
        TestTarget target;
        for (int i = 0; i < 100; ++i) {
            target.script({{Conduct::CutBody, 404}});
            QCOMPARE(send(target.url(), "", 20s, "GET").answer, Answer::Broken);
        }
    }

    void neverConnected() {
        const HeldPort port;
        QCOMPARE(send(port.url(), "{}").answer, Answer::NeverReached);
        QCOMPARE(send(port.url(), "").answer, Answer::NeverReached);
    }

    void aCertificateThatIsNotTrustedGetsNothing() {
        struct Unreached : HttpHandler {
            void handle(const HttpRequest& /*request*/, const Respond& /*respond*/) override {
                qFatal("The request was sent.");
            }
        };
        const QTemporaryDir folder;
        const TestCertificate own = TestCertificate::make(folder.filePath("own"));
        const HttpServer server({.tls = TlsFiles{own.certificate, own.key}},
                                [] { return std::make_unique<Unreached>(); });
        const TargetReply reply = send(server.endpoint().url(), "{}");
        QCOMPARE(reply.answer, Answer::NeverReached);
        QVERIFY(reply.error.contains("certificate"));
    }

    void aHeaderStaysOneHeader() {
        const TestTarget target;
        QEventLoop loop;
        callOnce({.method = "POST",
                  .url = target.url(),
                  .headers = {{"Note", "a\r\nOther: b"}, {"Empty", ""}},
                  .timeout = 20s},
                 &loop, [&loop](const TargetReply&) { loop.quit(); });
        loop.exec();
        const auto headers = target.deliveries().at(0).headers;
        QCOMPARE(headers.at("note"), "a  Other: b");
        QVERIFY(headers.contains("empty") && !headers.contains("other") && !headers.contains("content-type"));
    }

    void timesOut() {
        TestTarget target;
        target.script({{Conduct::Hang}});
        QCOMPARE(send(target.url(), "{}", 200ms).answer, Answer::TimedOut);
        QTRY_COMPARE(target.count(), 1);
    }
};

ONCEBOOK_SUITE(HttpCallTest);

} // namespace oncebook::test

#include "http_call_test.moc"
