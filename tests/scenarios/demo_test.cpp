#include "ledger/requests/item_lists.h"
#include "ledger/requests/look_ups.h"
#include "ledger/requests/summaries.h"
#include "ledger/requests/upkeep.h"
#include "scenarios/demo.h"
#include "scenarios/pretend_supplier.h"
#include "support/test_ledger.h"
#include "workers/workers.h"

#include <QDir>

namespace oncebook::test {

class DemoTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString path() const { return m_folder.filePath("demo.db"); }
    Item item(const char* flow, const char* key) {
        return m_ledger->call(GetItem{.flow = flow, .key = Key::parse(key)}).view.item;
    }

    QTemporaryDir m_folder;
    std::unique_ptr<Ledger> m_ledger;

private slots:
    void initTestCase() {
        QCOMPARE(makeDemo(path(), {.items = 300}), 300);
        m_ledger = openLedger(path());
    }

    void isSoundAndFillsEveryQueue() {
        QCOMPARE(m_ledger->call(VerifyLedger{}).faults, QStringList());
        const Summary summary = m_ledger->call(GetSummary{});
        QCOMPARE(std::ranges::count(summary.total.queues.counts, 0), 0);
        QCOMPARE(std::ranges::count(summary.incidents.counts, 0), 0);
    }

    void holdsTheIncidents() {
        QCOMPARE(item("supplier-order", "SO-4821").state, State::NeedsReview);
        QVERIFY(item("supplier-order", "SO-4711").settledAs == Settlement::ByHand);
        QCOMPARE(item("maintenance-job", "import-winter-catalog").duplicates, 612);
        QCOMPARE(item("maintenance-job", "alarm: 63MB < 10MB").duplicates, 4523);
        QCOMPARE(item("maintenance-job", "restore-search-server").attempts, 1);
    }

    void nothingLiesInTheFuture() {
        QVERIFY(m_ledger->call(ListItems{.query = {.sort = SortColumn::Updated}}).items.at(0).view.item.updatedAt
                <= systemTime());
    }

    void aRerunArrivesOnce() {
        const std::unique_ptr<HttpServer> supplier = startSupplierIfDemo(*m_ledger, path());
        QVERIFY(supplier);
        const Item failed = item("supplier-order", "SO-4801");
        QVERIFY(m_ledger
                    ->call(Decide{.decisionId = "d-1",
                                  .flow = "supplier-order",
                                  .key = failed.key,
                                  .decision = {Action::Rerun, failed.version, "Open again."}})
                    .applied());
        Workers workers(*m_ledger);
        workers.tick();
        workers.waitUntilIdle();
        const std::vector<SupplierOrder> orders = readSupplierOrders(path());
        QCOMPARE(std::ranges::count(orders, QString("SO-4801"), &SupplierOrder::key), 1);
        QCOMPARE(item("supplier-order", "SO-4801").externalId, orders.back().id);
    }

    void theSupplierAnswersALookUp() {
        const std::unique_ptr<HttpServer> supplier = startSupplierIfDemo(*m_ledger, path());
        QCOMPARE(item("supplier-order", "SO-4821").state, State::NeedsReview);
        m_ledger->call(AskLookUps{.flow = "supplier-order"});
        Workers workers(*m_ledger);
        workers.tick();
        workers.waitUntilIdle();
        QCOMPARE(item("supplier-order", "SO-4821").state, State::Done);
    }

    void leavesARealLedgerAlone() {
        TestLedger book;
        book.claim("a");
        QCOMPARE(problemOf([&] { return makeDemo(book.path(), {}); }), "conflict");
        QCOMPARE(book.keys(""), QStringList{"a"});
        QVERIFY(!startSupplierIfDemo(book.ledger(), book.path()));
    }

    void givingUpLeavesNoFiles() {
        const QTemporaryDir folder;
        QCOMPARE(problemOf([&] {
                     return makeDemo(folder.filePath("demo.db"),
                                     {.items = 100, .progress = [](double) { return false; }});
                 }),
                 "cancelled");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList());
    }
};

ONCEBOOK_SUITE(DemoTest);

} // namespace oncebook::test

#include "demo_test.moc"
