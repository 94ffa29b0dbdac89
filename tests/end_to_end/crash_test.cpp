#include "support/http_client.h"
#include "support/program.h"
#include "support/test_ledger.h"
#include "support/test_target.h"

#include <QThread>

#include <csignal>

namespace oncebook::test {

class CrashTest : public QObject {
    Q_OBJECT

private slots:
    // Only the killed process has the ledger open, so the next one must recover it.
    void everyAcknowledgedClaimSurvivesKill9() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("ledger.db");
        runProgram(path, {"init"});
        runProgram(path, {"flow", "add", "orders"});
        const QString token =
            runProgram(path, {"token", "add", "automation-a", "--role", "automation"}).output.trimmed();
        for (int round = 0; round < 3; ++round) {
            RunningService service(path);
            std::mutex mutex;
            QStringList acknowledged;
            std::vector<std::unique_ptr<QThread>> threads;
            for (int i = 0; i < 8; ++i) {
                threads
                    .emplace_back(QThread::create([&] {
                        HttpClient client(service.port(), token);
                        for (QString key = randomId();
                             client.post("/v1/claims", "{\"flow\":\"orders\",\"key\":" + toJson(key) + '}').status
                             == 201;
                             key = randomId()) {
                            const std::scoped_lock lock(mutex);
                            acknowledged << key;
                        }
                    }))
                    ->start();
            }
            const bool loaded = QTest::qWaitFor(
                [&] {
                    const std::scoped_lock lock(mutex);
                    return acknowledged.size() >= 300;
                },
                30'000);
            service.sendSignal(SIGKILL);
            service.wait();
            for (const auto& thread : threads) {
                thread->wait();
            }
            QVERIFY(loaded);
            const QStringList stored =
                runProgram(path, {"list", "--json", "--limit", "100000"}).at("items.key").split(u',');
            QVERIFY(QSet(stored.begin(), stored.end()).contains(QSet(acknowledged.cbegin(), acknowledged.cend())));
            QCOMPARE(runProgram(path, {"verify"}).code, 0);
        }
    }

    void aSendThatIsKilledIsStuckAndNotSentAgain() {
        TestTarget target;
        target.script({{Conduct::Hang}});
        TestLedger book(target.settings(), Time::Real);
        book.set({{"lease", "300ms"}});
        book.attempt("SO-1", {ReportResult::NotDone});
        Program sender(book.path(), {"decide", "rerun", "orders", "SO-1", "--note", "Again."});
        QTRY_COMPARE(target.count(), 1);
        sender.sendSignal(SIGKILL);
        sender.wait();
        QTRY_COMPARE(book.keys("state:stuck"), QStringList{"SO-1"});
        QCOMPARE(runProgram(book.path(), {"tick"}).code, 0);
        QCOMPARE(runProgram(book.path(), {"claim", "orders", "SO-1"}).code, 12);
        QCOMPARE(target.count(), 1);
    }

    void aBulkRerunThatIsKilledGoesOnWithoutRepeating() {
        TestTarget target;
        target.script({{}, {Conduct::Hang}, {Conduct::Hang}, {Conduct::Hang}});
        TestLedger book(target.settings(), Time::Real);
        // The dead process's sends keep their places for this long.
        book.set({{"target.timeout", "4s"}});
        const QStringList keys{"a", "b", "c", "d", "e", "f", "g", "h"};
        book.announce("night", keys);
        QCOMPARE(runProgram(book.path(), {"bulk", "preview", "rerun", "batch:night"}).code, 0);
        Program first(book.path(), {"bulk", "start", "1", "--note", "Resume.", "--per-minute", "60000"});
        QTRY_COMPARE(target.count(), 4);
        first.sendSignal(SIGKILL);
        first.wait();
        QCOMPARE(runProgram(book.path(), {"tick"}).code, 0);
        for (const QString& key : keys) {
            QCOMPARE(target.count(key), 1);
        }
        book.advance(5min);
        QCOMPARE(book.keys("bulk:1/unknown").size(), 3);
    }
};

ONCEBOOK_SUITE(CrashTest);

} // namespace oncebook::test

#include "crash_test.moc"
