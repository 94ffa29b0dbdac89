#include "ledger/requests/flows.h"
#include "support/test_ledger.h"

#include <QSemaphore>

namespace oncebook::test {

class GroupCommitTest : public QObject {
    Q_OBJECT

    static ClaimKey claimOf(const QString& key, const QString& flow = "orders") {
        return {.flow = flow, .key = Key::parse(key)};
    }

private slots:
    void aFailingRequestSpoilsNoOther() {
        TestLedger book;
        QSemaphore entered;
        QSemaphore gate;
        QSemaphore finished;
        // The writer waits in this reply, so that the next requests all share one transaction.
        book.ledger().post(claimOf("first"), {}, [&](const Reply<ClaimKey>&) {
            entered.release();
            gate.acquire();
        });
        entered.acquire();
        QStringList outcomes;
        const auto post = [&](const std::vector<ClaimKey>& claims) {
            book.ledger().post(ClaimKeys{claims}, {}, [&](const Reply<ClaimKeys>& reply) {
                const auto* failure = std::get_if<Failure>(&reply);
                outcomes << (failure != nullptr ? nameOf(failure->problem())
                                                : nameOf(std::get<0>(reply).results.at(0).outcome));
                finished.release();
            });
        };
        post({claimOf("a")});
        post({claimOf("b"), claimOf("lost"), claimOf("c", "typo")});
        post({claimOf("b")});
        post({claimOf("d", "typo")});
        post({claimOf("a")});
        gate.release();
        finished.acquire(5);

        QCOMPARE(outcomes, QStringList({"granted", "unknown_flow", "granted", "unknown_flow", "in_progress"}));
        QCOMPARE(book.keys(""), QStringList({"first", "a", "b"}));
        QCOMPARE(book.item("a").duplicates, 1);
        QCOMPARE(book.faults(), QStringList());
    }

    void separateWritersGrantEachKeyOnce() {
        TestLedger book;
        std::atomic<int> grants = 0;
        {
            const std::array ledgers{book.openAgain(), book.openAgain(), book.openAgain()};
            for (int i = 0; i < 600; ++i) {
                ledgers.at(i % 3)->post(claimOf(QString::number(i / 6)), {}, [&grants](const Reply<ClaimKey>& reply) {
                    grants += std::get<0>(reply).proceed ? 1 : 0;
                });
            }
        }
        QCOMPARE(grants.load(), 100);
        QCOMPARE(book.item("99").duplicates, 5);
        QCOMPARE(book.faults(), QStringList());
    }

    void anotherWritersPauseCountsAtOnce() {
        TestLedger book;
        QVERIFY(book.claim("a").proceed);
        book.openAgain()->call(PauseFlow{.name = "orders"});
        QCOMPARE(book.claim("b").outcome, ClaimOutcome::Paused);
    }
};

ONCEBOOK_SUITE(GroupCommitTest);

} // namespace oncebook::test

#include "group_commit_test.moc"
