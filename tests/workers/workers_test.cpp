#include "ledger/requests/bulks.h"
#include "ledger/requests/summaries.h"
#include "support/test_ledger.h"
#include "support/test_target.h"
#include "workers/workers.h"

namespace oncebook::test {

class WorkersTest : public QObject {
    Q_OBJECT

    static void queue(TestLedger& book, const QString& key, const char* payload = "{}") {
        book.attempt(key, {ReportResult::NotDone}, {.payload = json(payload)});
        QVERIFY(book.decide(Action::Rerun, key, actor("operator-a")).applied());
    }

private slots:
    void aRerunSendsTheStoredBytesOnce() {
        const TestTarget target;
        TestLedger book(target.settings());
        queue(book, "주문 1", "{ \"n\": 12345678901234567891 }");
        book.tick();
        book.tick();
        QCOMPARE(target.count(), 1);
        QCOMPARE(target.deliveries().at(0).key, "주문 1");
        QCOMPARE(target.deliveries().at(0).body, "{ \"n\": 12345678901234567891 }");
        QCOMPARE(book.item("주문 1").state, State::Done);
        QCOMPARE(book.item("주문 1").externalId, "PO-1");
        QCOMPARE(book.item("주문 1").settledBy, "operator-a");
    }

    void theReplySettlesTheItem() {
        TestTarget target;
        TestLedger book(target.settings());
        book.set({{"target.not_done_on", "422"}});
        for (const auto& [status, state] : std::map<int, State>{{202, State::Processing},
                                                                {204, State::Done},
                                                                {400, State::NeedsReview},
                                                                {422, State::Failed},
                                                                {503, State::NeedsReview}}) {
            target.script({{.status = status, .body = {}}});
            queue(book, QString::number(status));
            book.tick();
            QCOMPARE(book.item(QString::number(status)).state, state);
        }
        const HeldPort nobody;
        book.set({{"target.url", nobody.url()}});
        queue(book, "unreached");
        book.tick();
        QCOMPARE(book.item("unreached").state, State::Failed);
        QCOMPARE(target.count(), 5);
    }

    void theIdempotencyKeyIsStablePerRevision() {
        TestTarget target;
        TestLedger book(target.settings());
        target.script({{.status = 500}});
        queue(book, "a");
        book.tick();
        for (const Action first : {Action::NotHappened, Action::Repeat}) {
            QVERIFY(book.decide(first, "a").applied() && book.decide(Action::Rerun, "a").applied());
            book.tick();
        }
        const auto key = [&target](size_t index) -> QByteArray {
            return target.deliveries().at(index).headers.at("idempotency-key");
        };
        QCOMPARE(key(1), key(0));
        QVERIFY(key(2) != key(0));
    }

    void aCommandGetsThePayloadOnStandardInput() {
        TestLedger book({{"target.mode", "direct"}, {"target.command", "cat"}});
        queue(book, "a", "{\"id\": 12345678901234567891}");
        book.tick();
        QCOMPARE(book.item("a").externalId, "12345678901234567891");
    }

    void aHandoffPokesOnceAndThenNeedsReview() {
        const TestTarget target;
        TestLedger book(target.settings("handoff"));
        queue(book, "a");
        book.tick();
        QCOMPARE(book.item("a").state, State::Received);
        book.advance(5min);
        book.tick();
        QTRY_COMPARE(book.item("a").state, State::NeedsReview);
        QCOMPARE(target.count(), 1);
    }

    void keepingUpSendsNothing() {
        const TestTarget target;
        TestLedger book(target.settings());
        queue(book, "a");
        Workers workers(book.ledger());
        workers.keepUp();
        QTRY_COMPARE(book.call(FindDueWork{}).eventsToIndex, 0);
        workers.windDown();
        workers.waitUntilIdle();
        QCOMPARE(target.count(), 0);
        QVERIFY(book.item("a").sendAt);
    }

    void oneTickRunsEveryJob() {
        const TestTarget target;
        TestLedger book(target.settings());
        // Jobs whose flow has lost its target come first, and send nothing.
        book.flow = "retired";
        book.addFlow(book.flow, target.settings());
        for (int i = 0; i < 40; ++i) {
            if (i == 20) {
                book.set({{"target.url", ""}});
                book.flow = "orders";
            }
            queue(book, QString::number(i));
        }
        book.tick();
        QCOMPARE(target.count(), 20);
    }

    void twoWorkersShareJobsAndABulk() {
        const TestTarget target;
        TestLedger book(target.settings(), Time::Real);
        for (int i = 0; i < 15; ++i) {
            queue(book, "job-" + QString::number(i));
            book.announce("rest", {"row-" + QString::number(i)});
        }
        const BulkId bulk = book.call(PreviewBulk{.action = Action::Rerun, .filter = {.q = "batch:rest"}}).id;
        book.call(StartBulk{.id = bulk, .note = "Resume.", .perMinute = mostSendsPerMinute});
        const std::unique_ptr<Ledger> other = book.openAgain();
        Workers first(book.ledger());
        Workers second(*other);
        first.serve();
        second.serve();
        QVERIFY(QTest::qWaitFor([&book] { return book.keys("state:done").size() == 30; }, 30'000));
        QCOMPARE(target.count(), 30);
        QVERIFY(!book.call(GetSummary{}).workers.empty());
    }

    void aSlowSendKeepsItsLeaseAndIsFinishedOnWindingDown() {
        TestTarget target;
        TestLedger book(target.settings());
        book.set({{"lease", "300ms"}});
        target.script({{Conduct::Hang}});
        queue(book, "a");
        Workers workers(book.ledger());
        workers.tick();
        QTRY_COMPARE(target.count(), 1);
        book.advance(200ms);
        QTRY_VERIFY(book.item("a").leaseUntil == book.now() + 300ms);
        workers.windDown();
        QVERIFY(!workers.isIdle());
        target.release();
        workers.waitUntilIdle();
        QCOMPARE(book.item("a").state, State::Done);
    }
};

ONCEBOOK_SUITE(WorkersTest);

} // namespace oncebook::test

#include "workers_test.moc"
