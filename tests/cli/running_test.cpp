#include "support/http_client.h"
#include "support/program.h"
#include "support/test_ledger.h"
#include "support/test_target.h"

#include <csignal>

namespace oncebook::test {

class RunningTest : public QObject {
    Q_OBJECT

    static QStringList shell(const QString& key, const QString& script) {
        return {"run", "orders", key, "--not-done-on", "6,7", "--", "sh", "-c", script};
    }

    std::optional<TestLedger> m_book;

private slots:
    void init() { m_book.emplace(SettingValues{}, Time::Real); }

    void runDoesTheWorkOnce() {
        const QStringList line{"run", "orders", "a", "--", "sh", "-c", "cat; echo \"$ONCEBOOK_KEY\" \"$0\"", "--help"};
        const Ended first = runProgram(m_book->path(), line, "in ");
        QCOMPARE(first.code, 0);
        QCOMPARE(first.output, "in a --help\n");
        const Ended second = runProgram(m_book->path(), line);
        QCOMPARE(second.code, 0);
        QCOMPARE(second.output, "");
    }

    void aFailingCommandNeedsReviewUnlessItsCodeIsListed() {
        const Ended unsure = runProgram(m_book->path(), shell("a", "echo no answer >&2; exit 3"));
        QCOMPARE(unsure.code, 12);
        QVERIFY(unsure.errors.contains("no answer"));
        QCOMPARE(m_book->item("a").error, "exit 3: no answer");
        QCOMPARE(runProgram(m_book->path(), shell("b", "exit 7")).code, 13);
        QCOMPARE(runProgram(m_book->path(), shell("b", "exit 0")).code, 0);
        QCOMPARE(runProgram(m_book->path(), {"run", "orders", "c", "--", "./no-such-program"}).code, 13);
    }

    void runHeartbeatsAndRecordsBeingStopped() {
        m_book->set({{"lease", "300ms"}});
        Program run(m_book->path(), shell("a", "echo started; exec sleep 60"));
        QCOMPARE(run.readLine(), "started");
        const Instant firstLease = m_book->item("a").leaseUntil.value();
        QTRY_VERIFY(m_book->item("a").leaseUntil > firstLease);
        run.sendSignal(SIGTERM);
        QCOMPARE(run.wait().code, 12);
        QCOMPARE(m_book->item("a").state, State::NeedsReview);
    }

    void runNeverExits0ForWorkNotDone() {
        Program run(m_book->path(),
                    shell("a", "echo started; for i in $(seq 3000); do [ -e go ] && break; sleep 0.01; done; exit 7"));
        QCOMPARE(run.readLine(), "started");
        m_book->advance(1h);
        QVERIFY(m_book->decide(Action::NotHappened, "a").applied() && m_book->decide(Action::Rerun, "a").applied());
        writeFile(m_book->file("go"), {});
        QCOMPARE(run.wait().code, 13);
    }

    void serveFinishesItsSendsOnSigterm() {
        TestTarget target;
        target.script({{Conduct::Hang}});
        m_book->set(target.settings());
        m_book->announce({}, {"a"});
        RunningService service(m_book->path());
        HttpClient idle(service.port());
        QCOMPARE(idle.get("/healthz").status, 200);
        QVERIFY(m_book->decide(Action::Rerun, "a").applied());
        QTRY_COMPARE(target.count(), 1);
        service.sendSignal(SIGTERM);
        QVERIFY(idle.waitUntilClosed());
        target.release();
        const Ended ended = service.wait();
        QCOMPARE(ended.code, 0);
        QCOMPARE(ended.errors, "");
        QCOMPARE(m_book->item("a").state, State::Done);
    }

    void serveSaysWhyItCannotStart() {
        const RunningService first(m_book->path());
        const Ended taken =
            runProgram(m_book->path(), {"serve", "--listen", "127.0.0.1:" + QString::number(first.port())});
        QCOMPARE(taken.code, 1);
        QVERIFY(taken.errors.contains("Cannot listen"));
        QVERIFY(runProgram(m_book->file("typo.db"), {"serve", "--listen", "127.0.0.1:0"}).errors.contains("typo.db"));
    }
};

ONCEBOOK_SUITE(RunningTest);

} // namespace oncebook::test

#include "running_test.moc"
