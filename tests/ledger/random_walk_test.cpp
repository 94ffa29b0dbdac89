#include "core/filter_syntax.h"
#include "ledger/requests/item_lists.h"
#include "ledger/requests/sends.h"
#include "ledger/requests/summaries.h"
#include "support/test_ledger.h"

#include <QRandomGenerator>

#include <set>

namespace oncebook::test {

class RandomWalkTest : public QObject {
    Q_OBJECT

    template <NamedEnum E>
    E any() {
        return static_cast<E>(m_random.bounded(static_cast<int>(valuesOf<E>().size())));
    }

    void noteGrant(const Item& item, const Ticket& ticket) {
        QVERIFY2(m_mayHaveHappened.insert({item.id, item.revision}).second,
                 "granted again, though nobody said that it had not happened");
        m_tickets.push_back(ticket);
    }

    void takeStep(TestLedger& book, const QString& key) {
        const QString run = "run-" + QString::number(m_random.bounded(5) / 4);
        const int kind = m_random.bounded(12);
        if (kind < 3 || m_tickets.empty()) {
            const ClaimResult result =
                book.claim(key, {.payload = json(m_random.bounded(8) == 0 ? "2" : "1"), .run = run, .batch = run});
            if (result.ticket) {
                noteGrant(result.item.item, *result.ticket);
            }
        } else if (kind < 6) {
            reportOn(
                book,
                m_tickets.at(m_tickets.size() - 1 - m_random.bounded(std::min(2, static_cast<int>(m_tickets.size())))),
                run);
        } else if (kind < 10) {
            const auto action = any<Action>();
            const DecisionResult result = book.decide(action, key);
            if (result.applied() && action == Action::NotHappened) {
                m_mayHaveHappened.erase({result.item->item.id, result.item->item.revision});
            }
        } else if (kind < 11) {
            book.announce("announced", {key});
            for (const SendOrder& order : book.call(TakeSends{book.call(FindDueWork{}).sends})) {
                if (order.ticket) {
                    noteGrant(book.item(order.subject.item.key.text()), *order.ticket);
                }
            }
        } else {
            book.advance(5min);
            book.call(RenewLease{m_tickets.back()});
            book.call(LapseHandoffs{book.call(FindDueWork{}).lapsedHandoffs});
        }
    }

    void reportOn(TestLedger& book, const Ticket& ticket, const QString& run) {
        const ReportResult result = m_random.bounded(3) == 0 ? ReportResult::NotDone : any<ReportResult>();
        const ReportReceipt receipt = book.report(ticket, {.result = result, .run = run});
        if (result == ReportResult::NotDone && receipt.outcome == ReportOutcome::Applied) {
            m_mayHaveHappened.erase({ticket.item, receipt.item.item.revision});
        }
    }

    /// SQL, the counters and the items themselves each have their own idea of the queues.
    static void compareQueues(TestLedger& book) {
        std::map<Queue, QStringList> expected;
        qint64 attention = 0;
        for (const ItemRow& row : book.call(ListItems{.query = {.descending = false}}).items) {
            const Item& item = row.view.item;
            const std::map<Queue, bool> isIn{{Queue::Stuck, row.view.stuck},
                                             {Queue::NeedsReview, item.state == State::NeedsReview},
                                             {Queue::Failed, item.state == State::Failed},
                                             {Queue::Changed, item.changedAt.has_value()},
                                             {Queue::Overdue, row.view.overdue}};
            for (const auto& [queue, isMember] : isIn) {
                expected[queue] << (isMember ? QStringList{item.key.text()} : QStringList());
            }
            attention += std::ranges::any_of(isIn, [](const auto& each) { return each.second; }) ? 1 : 0;
        }
        const Workload summary = book.call(GetSummary{}).total;
        for (const auto& [queue, keys] : expected) {
            QCOMPARE(book.keys(writeTerm(queue)), keys);
            QCOMPARE(summary.queues[queue], keys.size());
        }
        QCOMPARE(summary.attention, attention);
        QCOMPARE(book.keys("state:attention").size(), attention);
    }

    QRandomGenerator m_random;
    std::vector<Ticket> m_tickets;
    std::set<std::pair<ItemId, int>> m_mayHaveHappened;

private slots:
    void promisesHold_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 4; ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }
    void promisesHold() {
        QFETCH(const int, seed);
        m_random.seed(seed);
        m_tickets.clear();
        m_mayHaveHappened.clear();
        TestLedger book({{"target.mode", seed % 2 == 0 ? "direct" : "handoff"},
                         {"target.command", "true"},
                         {"start_within", "10m"},
                         {"accepted_lease", "10m"}});
        for (int step = 0; step < 600 && !QTest::currentTestFailed(); ++step) {
            // Keys keep coming, or all would soon be done.
            takeStep(book, "k" + QString::number((step / 25) + m_random.bounded(2)));
            if (step % 50 == 49) {
                QCOMPARE(book.faults(), QStringList());
                compareQueues(book);
            }
        }
    }
};

ONCEBOOK_SUITE(RandomWalkTest);

} // namespace oncebook::test

#include "random_walk_test.moc"
