#include "service/http_server.h"
#include "support/http_client.h"
#include "support/program.h"
#include "support/test_target.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace oncebook::test {

/// A user's workflow: it posts each item of its webhook to one path of the drill, or does nothing without one.
class WorkflowStandIn : public HttpHandler {
public:
    WorkflowStandIn(quint16 drillPort, QByteArray path) : m_drillPort(drillPort), m_path(std::move(path)) {}

    void handle(const HttpRequest& request, const Respond& respond) override {
        const QJsonArray items =
            m_path.isEmpty() ? QJsonArray() : QJsonDocument::fromJson(request.body)["items"].toArray();
        for (const auto& each : items) {
            const QJsonObject item = each.toObject();
            HttpClient client(m_drillPort, "any");
            client.exchange(client.request("POST", m_path, QJsonDocument(item).toJson(),
                                           {"Idempotency-Key: " + item["key"].toString().toLatin1()}));
        }
        respond([] { return HttpResponse{.body = "{}"}; });
    }

private:
    quint16 m_drillPort;
    QByteArray m_path;
};

class DrillTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Ended drill(const QStringList& options) {
        return runProgram(m_folder.filePath("ledger.db"),
                          QStringList{"drill", "--json", "--report", "report.html"} + options);
    }
    Ended drillWorkflow(const QByteArray& path) {
        const quint16 port = HeldPort().port();
        const HttpServer workflow({}, [&] { return std::make_unique<WorkflowStandIn>(port, path); });
        return drill({"--webhook", workflow.endpoint().url() + "/private-path", "--listen",
                      "127.0.0.1:" + QString::number(port), "--settle", "10ms"});
    }
    QByteArray report() { return readFile(m_folder.filePath("report.html")); }

private slots:
    void oncebookItselfPassesAndNoLedgerIsTouched() {
        const Ended ended = drill({"--listen", "127.0.0.1:0", "--language", "en", "--owner", "<b>%1 & co</b>"});
        QCOMPARE(ended.code, 0);
        QCOMPARE(ended.at("cases.actual"), "1,1,1,1,1,1,1,1,1,0,1");
        QCOMPARE(report().count("&lt;b&gt;%1 &amp; co&lt;/b&gt;"), 9);
        QVERIFY(!report().contains("<b>") && !report().contains("Not passed"));
        QVERIFY(!QFile::exists(m_folder.filePath("ledger.db")));
    }

    void aWorkflowThatSendsThroughTheLedgerPasses() {
        QCOMPARE(drillWorkflow("/v1/send/drill").code, 0);
        QVERIFY(report().contains("127.0.0.1") && !report().contains("private-path"));
    }

    void anUnguardedWorkflowFails() {
        const Ended ended = drillWorkflow("/effect");
        QCOMPARE(ended.code, 19);
        QCOMPARE(ended.at("cases.actual"), "2,8,2,2,3,2,1,2,2,1,2");
    }

    void aWorkflowThatDoesNothingFails() {
        const Ended ended = drillWorkflow({});
        QCOMPARE(ended.code, 19);
        QCOMPARE(ended.at("cases.actual"), "0,0,0,0,0,0,0,0,0,0,0");
    }

    void aWorkflowThatCannotBeReachedIsAnError() {
        const HeldPort nobody;
        const Ended ended = drill({"--webhook", nobody.url(), "--listen", "127.0.0.1:0"});
        QVERIFY(ended.code > 0 && ended.code != 19);
        QVERIFY((ended.output + ended.errors).contains(QByteArray::number(nobody.port())));
    }
};

ONCEBOOK_SUITE(DrillTest);

} // namespace oncebook::test

#include "drill_test.moc"
