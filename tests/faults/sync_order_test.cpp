#include "support/http_client.h"
#include "support/program.h"
#include "support/test_ledger.h"
#include "support/test_target.h"

#include <list>

namespace oncebook::test {

/// `oncebook` under strace, for the order of its system calls.
class TracedProgram {
public:
    TracedProgram(const TestLedger& book, const QStringList& arguments) : m_log(book.file("trace")) {
        QFile::remove(m_log);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("ONCEBOOK_LEDGER", book.path());
        environment.insert("ASAN_OPTIONS", "detect_leaks=0");
        m_process.setProcessEnvironment(environment);
        // With -D the traced program is our own child, and can be stopped like any other.
        m_process.start("strace",
                        QStringList{"-D", "-f", "-y", "-s", "131072", "-o", m_log, "-e",
                                    "trace=pwrite64,fsync,fdatasync,write,writev,sendto,sendmsg,execve", programPath()}
                            + arguments);
        m_process.waitForStarted();
        m_id = m_process.processId();
    }

    quint16 port() {
        while (!m_process.canReadLine() && m_process.waitForReadyRead()) {
        }
        return m_process.readLine().trimmed().split(':').last().toUShort();
    }
    void stop() { m_process.terminate(); }

    /// Waits for the end. Empty if the program failed.
    QStringList calls() {
        m_process.waitForFinished();
        const QRegularExpression end(QString("\\n%1 +\\+\\+\\+ exited with 0").arg(m_id));
        QString log;
        const bool isWhole =
            m_process.exitCode() == 0 && QTest::qWaitFor([&] { return (log = readFile(m_log)).contains(end); }, 30'000);
        return isWhole ? log.split(u'\n') : QStringList();
    }

private:
    QString m_log;
    QProcess m_process;
    qint64 m_id = 0;
};

class SyncOrderTest : public QObject {
    Q_OBJECT

    /// How far a fact had got when it first left the process: to a socket, to standard output or to a command.
    static QString standingWhenTold(const QStringList& calls, const QString& fact) {
        static const QRegularExpression telling("^\\d+ +(execve\\(|writev?\\(1<|\\w+\\(\\d+<socket:)");
        static const QRegularExpression sync("^\\d+ +f(data)?sync\\(\\d+<[^>]*-wal>");
        QString standing = "not written";
        QString syncingThread;
        // The first call starts the program itself.
        for (const QString& call : calls.mid(1)) {
            const QString thread = call.section(u' ', 0, 0);
            if (call.contains(fact) && call.contains(telling)) {
                return standing;
            }
            if (standing == u"not written" && call.contains("pwrite64(") && call.contains("-wal>")
                && call.contains(fact)) {
                standing = "written";
            } else if (standing == u"written" && (call.contains(sync) || thread == syncingThread)) {
                // A call that another thread's interrupts has its result on a later line.
                syncingThread = call.endsWith("<unfinished ...>") ? thread : QString();
                standing = call.endsWith("= 0") ? "synced" : standing;
            }
        }
        return "never told";
    }

private slots:
    void initTestCase() {
        QProcess probe;
        probe.start("strace", {"-o", QProcess::nullDevice(), "true"});
        QVERIFY2(probe.waitForFinished(), "strace is not installed");
        if (probe.exitCode() != 0) {
            QSKIP("This system does not allow tracing.");
        }
    }

    void theServiceSyncsBeforeItAnswersOrSends() {
        const TestTarget target;
        TestLedger book(target.settings(), Time::Real);
        const QString token = book.addToken("admin-b", Role::Admin);
        TracedProgram service(book, {"serve", "--listen", "127.0.0.1:0"});
        const quint16 port = service.port();
        HttpClient client(port, token);
        const auto post = [&client](const QByteArray& path, QByteArray content) {
            return client.post(path, content.replace('\'', '"'));
        };
        const HttpReply grant = post("/v1/claims", "{'flow':'orders','key':'fact-claimed'}");
        post("/v1/reports",
             "{'result':'done','external_id':'fact-reported','ticket':" + toJson(grant.at("ticket")) + '}');
        post("/v1/receipts", "{'flow':'orders','items':['fact-announced']}");
        post("/v1/decisions", "{'flow':'orders','key':'fact-decided','decision_id':'1','action':'handled','version':0,'"
                              "note':'By phone.'}");
        client.exchange(client.request("POST", "/v1/send/orders", "{}", {"Idempotency-Key: fact-sent"}));
        QStringList facts{"fact-claimed", "fact-reported", "fact-announced", "fact-decided", "fact-sent", "PO-1"};

        // These share commits.
        std::list<HttpClient> crowd;
        for (char letter = 'a'; letter <= 'p'; ++letter) {
            facts << QString("fact-of-crowd-") + letter;
            crowd.emplace_back(port, token)
                .send(
                    client.request("POST", "/v1/claims", "{\"flow\":\"orders\",\"key\":" + toJson(facts.last()) + '}'));
        }
        for (HttpClient& each : crowd) {
            QCOMPARE(each.receive().status, 201);
        }
        service.stop();
        const QStringList calls = service.calls();
        for (const QString& fact : facts) {
            QCOMPARE(fact + u' ' + standingWhenTold(calls, fact), fact + " synced");
        }
    }

    void aCommandSyncsBeforeItAnswersOrRuns() {
        // The ledger stays open here, so that no checkpoint on closing can stand in for the sync.
        const TestLedger book({}, Time::Real);
        QCOMPARE(standingWhenTold(TracedProgram(book, {"claim", "orders", "fact-claimed", "--json"}).calls(),
                                  "fact-claimed"),
                 "synced");
        QCOMPARE(standingWhenTold(TracedProgram(book, {"run", "orders", "fact-run", "--", "true", "fact-run"}).calls(),
                                  "fact-run"),
                 "synced");
    }

    void anAnswerBeforeItsSyncWouldBeNoticed() {
        const QString start = "1 execve()";
        const QString write = "2 pwrite64(5</l.db-wal>, \"fact\", 4, 0) = 4";
        const QString begun = "2 fdatasync(5</l.db-wal> <unfinished ...>";
        const QString ended = "2 <... fdatasync resumed>) = 0";
        const QString answer = "3 sendto(7<socket:[9]>, \"fact\", 4) = 4";
        QCOMPARE(standingWhenTold({start, answer, write, begun, ended}, "fact"), "not written");
        QCOMPARE(standingWhenTold({start, begun, ended, write, answer}, "fact"), "written");
        QCOMPARE(standingWhenTold({start, write, begun, answer, ended}, "fact"), "written");
        QCOMPARE(standingWhenTold({start, write, begun, ended, answer}, "fact"), "synced");
    }
};

ONCEBOOK_SUITE(SyncOrderTest);

} // namespace oncebook::test

#include "sync_order_test.moc"
