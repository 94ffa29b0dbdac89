#include "ledger/requests/flows.h"
#include "ledger/requests/tokens.h"
#include "support/test_ledger.h"

#include <QSemaphore>

namespace oncebook::test {

class GroupCommitTest : public QObject {
    Q_OBJECT

    static ClaimKey claimOf(const QString& key, const QString& flow = "orders") {
        return {.flow = flow, .key = Key::parse(key)};
    }

    /// Keeps the writer waiting in a reply while `post` runs, so that all it posts shares one transaction.
    static void inOneGroup(TestLedger& book, const std::function<void()>& post) {
        QSemaphore entered;
        const auto gate = std::make_shared<QSemaphore>();
        book.ledger().post(claimOf("first"), {}, [&entered, gate](const Reply<ClaimKey>&) {
            entered.release();
            gate->acquire();
        });
        entered.acquire();
        post();
        gate->release();
        book.call(ClaimKeys{});
    }

private slots:
    void aFailingRequestSpoilsNoOther() {
        TestLedger book;

        QStringList outcomes;
        const auto post = [&](const std::vector<ClaimKey>& claims) {
            book.ledger().post(ClaimKeys{claims}, {}, [&](const Reply<ClaimKeys>& reply) {
                const auto* failure = std::get_if<Failure>(&reply);
                outcomes << (failure != nullptr ? nameOf(failure->problem())
                                                : nameOf(std::get<0>(reply).results.at(0).outcome));
            });
        };
        inOneGroup(book, [&] {
            post({claimOf("a")});
            post({claimOf("b"), claimOf("lost"), claimOf("c", "typo")});
            post({claimOf("b")});
            post({claimOf("d", "typo")});
            post({claimOf("a")});
        });

        QCOMPARE(outcomes, QStringList({"granted", "unknown_flow", "granted", "unknown_flow", "in_progress"}));
        QCOMPARE(book.keys(""), QStringList({"first", "a", "b"}));
        QCOMPARE(book.item("a").duplicates, 1);
        QCOMPARE(book.faults(), QStringList());
    }

    void eachRequestSeesThoseBeforeItInItsGroup() {
        TestLedger book;
        book.attempt("failed", {ReportResult::NotDone});
        const Decide dismissal{
            .decisionId = "d1",
            .flow = "orders",
            .key = Key::parse("failed"),
            .decision =
                Decision{.action = Action::Dismiss, .version = book.item("failed").version, .note = "Not needed"}};
        const Bearer robot{book.addToken("robot", Role::Automation)};
        QStringList outcomes;
        const auto claim = [&](const QString& key) {
            book.ledger().post(claimOf(key), robot, [&](const Reply<ClaimKey>& reply) {
                const auto* failure = std::get_if<Failure>(&reply);
                outcomes << (failure != nullptr ? nameOf(failure->problem()) : nameOf(std::get<0>(reply).outcome));
            });
        };
        inOneGroup(book, [&] {
            claim("a");
            claim("b");
            book.ledger().post(dismissal, {}, [](const Reply<Decide>&) {});
            claim("failed");
            claim("b");
            book.ledger().post(RevokeToken{"robot"}, {}, [](const Reply<RevokeToken>&) {});
            claim("c");
        });

        QCOMPARE(outcomes, QStringList({"granted", "granted", "dismissed", "in_progress", "unauthorized"}));
        QCOMPARE(book.faults(), QStringList());
    }

    void rowsThatAreWrittenTogetherStayWithTheirItems() {
        TestLedger book;
        ClaimKeys batch;
        // Some keys come twice, at distances that fall within and across the statements that carry them.
        for (int i = 0; i < 200; ++i) {
            const QString key = QString::number(i % 37 == 36 ? i - (i / 10) : i);
            batch.claims.emplace_back(claimOf(key)).work.payload = JsonText::parse("[" + key.toLatin1() + "]");
        }
        ClaimKeys spoilt = batch;
        spoilt.claims.push_back(claimOf("x", "typo"));
        QVERIFY_THROWS_EXCEPTION(Failure, book.call(spoilt));

        int grants = 0;
        for (const ClaimResult& each : book.call(batch).results) {
            const QString key = each.item.item.key.text();
            QCOMPARE(book.item(key).id, each.item.item.id);
            if (each.ticket) {
                ++grants;
                QCOMPARE(book.report(*each.ticket, {ReportResult::Done}).item.item.key.text(), key);
                QCOMPARE(book.call(batch.claims.at(key.toInt())).outcome, ClaimOutcome::Duplicate);
            }
        }
        QCOMPARE(grants, 195);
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
