#include "ledger/requests/flows.h"
#include "ledger/requests/messages.h"
#include "support/test_ledger.h"
#include "support/test_target.h"
#include "workers/workers.h"

#include <set>

namespace oncebook::test {

class RetriesTest : public QObject {
    Q_OBJECT

    std::optional<TestTarget> m_target;
    std::optional<TestLedger> m_book;

    void queueSend(const QString& key) {
        m_book->call(ReceiveHook{.flow = "orders", .message = {.query = {{"key", key}}, .body = "{}"}});
    }
    void sendAndGet(const QString& key, const Reaction& reaction) {
        m_target->script({reaction});
        queueSend(key);
        m_book->tick();
    }
    bool isDueAfter(const QString& key, Duration gap) {
        const std::optional<Instant> due = m_book->item(key).sendAt;
        return due && *due >= m_book->now() + gap && *due <= m_book->now() + gap + (gap / 5);
    }
    bool isPaused() { return m_book->call(ListFlows{}).flows.at(0).paused; }

private slots:
    void init() {
        m_target.emplace();
        m_book.emplace(m_target->settings());
        m_book->set({{"retry", "1m,1m,1m"}, {"target.not_done_on", "400,429,503"}});
    }
    void cleanup() { QCOMPARE(m_book->faults(), QStringList()); }

    void theScheduleIsKeptAndEnds_data() {
        QTest::addColumn<QString>("mode");
        QTest::newRow("direct") << "direct";
        QTest::newRow("handoff") << "handoff";
    }

    void theScheduleIsKeptAndEnds() {
        QFETCH(const QString, mode);
        m_book->set({{"retry", "zapier"}, {"max_attempts", "20"}, {"target.mode", mode}});
        m_target->script(std::vector<Reaction>(20, {.status = 503}));
        queueSend("a");
        for (int sent = 0; const Duration gap : {5min, 30min, 60min, 180min, 360min}) {
            m_book->tick();
            QVERIFY(isDueAfter("a", gap));
            m_book->restart();
            m_book->advance(gap - 1ms);
            m_book->tick();
            QCOMPARE(m_target->count(), ++sent);
            m_book->advance((gap / 5) + 1ms);
        }
        m_book->tick();
        QCOMPARE(m_target->count(), 6);
        QCOMPARE(m_book->item("a").state, State::Failed);
        QVERIFY(!m_book->item("a").sendAt);
    }

    void itemsThatFailTogetherReturnApart() {
        m_book->set({{"pause_after", "0"}});
        std::set<Instant> times;
        for (int i = 0; i < 20; ++i) {
            sendAndGet(QString::number(i), {.status = 503});
            QVERIFY(isDueAfter(QString::number(i), 1min));
            times.insert(m_book->item(QString::number(i)).sendAt.value());
        }
        QVERIFY(times.size() > 10);
    }

    void retryAfterOnlyLengthensTheWait() {
        const std::map<QByteArray, Duration> waits{
            {"600", 10min}, {"1", 1min}, {"soon", 1min}, {"999999999", 7 * 24h}, {"Sat, 02 Jan 2027 11:00:00 GMT", 2h}};
        for (const auto& [header, wait] : waits) {
            sendAndGet(header, {.status = 429, .headers = "Retry-After: " + header + "\r\n"});
            QVERIFY2(isDueAfter(header, wait), header.constData());
        }
    }

    void permanentAndUnknownOutcomesGetNoRetry() {
        m_book->set({{"target.permanent_on", "501"}});
        for (const int status : {400, 500, 501}) {
            sendAndGet(QString::number(status), {.status = status});
        }
        m_book->advance(24h);
        queueSend("501");
        m_book->tick();
        QCOMPARE(m_target->count(), 3);
        QCOMPARE(m_book->keys("state:failed"), QStringList({"400", "501"}));
    }

    void aRedeliveryDoesNotPokeAfterAPermanentError() {
        m_book->set({{"target.permanent_on", "410"}, {"target.mode", "handoff"}});
        sendAndGet("a", {.status = 410});
        sendAndGet("a", {});
        QCOMPARE(m_target->count(), 1);
        QVERIFY(m_book->decide(Action::Rerun, "a").applied());
        m_book->tick();
        QCOMPARE(m_target->count(), 2);
        QCOMPARE(m_book->claim("a").outcome, ClaimOutcome::Granted);
    }

    void maxAttemptsEndsThem() {
        m_book->set({{"max_attempts", "2"}});
        m_target->script(std::vector<Reaction>(4, {.status = 503}));
        for (int i = 0; i < 4; ++i) {
            queueSend("a");
            m_book->tick();
            m_book->advance(1h);
        }
        QCOMPARE(m_target->count(), 2);
    }

    void aPersonsDecisionCancelsARetry() {
        for (const Action action : {Action::Hold, Action::Handled, Action::Happened, Action::Dismiss}) {
            sendAndGet(nameOf(action), {.status = 503});
            QVERIFY(m_book->decide(action, nameOf(action)).applied());
        }
        m_book->advance(1h);
        m_book->tick();
        QCOMPARE(m_target->count(), 4);
    }

    void concurrencyHoldsAcrossWorkers() {
        m_target->script(std::vector<Reaction>(10, {Conduct::Hang}));
        for (int i = 0; i < 10; ++i) {
            queueSend(QString::number(i));
        }
        const std::unique_ptr<Ledger> other = m_book->openAgain();
        Workers first(m_book->ledger());
        Workers second(*other);
        first.tick();
        second.tick();
        QTRY_COMPARE(m_target->count(), 3);
        m_book->tick();
        QCOMPARE(m_book->keys("state:processing").size(), 3);
        m_target->release();
        QTRY_VERIFY(first.isIdle() && second.isIdle());
        QCOMPARE(m_book->keys("state:done").size(), 10);
        QCOMPARE(m_target->count(), 10);
    }

    void failuresInARowPauseTheFlow() {
        m_book->set({{"pause_after", "2"}});
        for (int key = 0; const int status : {503, 200, 500, 400}) {
            sendAndGet(QString::number(++key), {.status = status});
            QVERIFY(!isPaused());
        }
        sendAndGet("last", {.status = 503});
        QVERIFY(isPaused());
        m_book->advance(1h);
        m_book->tick();
        QCOMPARE(m_target->count(), 5);

        m_book->call(PauseFlow{.name = "orders", .paused = false});
        m_target->script({{.status = 503}});
        m_book->tick();
        QCOMPARE(m_target->count(), 7);
        QVERIFY(!isPaused());
    }
};

ONCEBOOK_SUITE(RetriesTest);

} // namespace oncebook::test

#include "retries_test.moc"
