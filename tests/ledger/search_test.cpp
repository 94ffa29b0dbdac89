#include "core/filter_syntax.h"
#include "ledger/requests/flows.h"
#include "ledger/requests/item_lists.h"
#include "ledger/requests/summaries.h"
#include "ledger/requests/upkeep.h"
#include "support/test_ledger.h"

namespace oncebook::test {

class SearchTest : public QObject {
    Q_OBJECT

    static void fill(TestLedger& book) {
        book.attempt(
            "SO-1", {.result = ReportResult::Done, .externalId = "PO-9"},
            {json("{\"city\":\"Москва\",\"n\":12345678901234567891}"), {Amount::parse("9.50"), "USD"}, "n8n", "71"});
        book.attempt("SO-2", {.result = ReportResult::NotDone, .error = "HTTP 409: order 4821 refused"},
                     {json("{\"city\":\"서울특별시\",\"gift\":true,\"l\":[{\"sku\":\"A-1\"},{\"sku\":\"B-2\"}]}"),
                      {Amount::parse("100"), "KRW"},
                      "n8n",
                      "72"});
        book.claim("so-3");
        book.announce("night", {"late"});
        book.call(
            Decide{.decisionId = "d-1",
                   .flow = "orders",
                   .key = Key::parse("late"),
                   .decision = {.action = Action::Assign, .version = 1, .note = "Yours.", .assignee = "operator-b"}});
        book.advance(48h);
        book.claim("SO-1", {.payload = json("{}")});
        book.decide(Action::Hold, "held", actor("operator-a"));
        book.addFlow("mail");
        book.flow = "mail";
        book.claim("a_%");
    }

    static void index(TestLedger& book) {
        while (!book.call(IndexText{.mostEvents = 3}).caughtUp) {
        }
    }

    QStringList paged(SortColumn sort, bool descending, int limit) {
        QStringList keys;
        ListItems request{.query = {.sort = sort, .descending = descending}, .limit = limit};
        do {
            const ItemPage page = m_plain.call(request);
            keys << jsonAt(toJson(page), "items.key").split(u',');
            request.cursor = page.nextCursor;
        } while (!request.cursor.isEmpty() && keys.size() < 100);
        return keys;
    }

    TestLedger m_plain;
    TestLedger m_indexed;

private slots:
    void initTestCase() {
        fill(m_plain);
        fill(m_indexed);
        index(m_indexed);
    }

    void filters_data() {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("keys");
        const std::vector<std::pair<const char*, const char*>> rows{
            {"state:done", "SO-1"},
            {"state:failed", "SO-2"},
            {"state:stuck", "so-3"},
            {"state:needs_review", "held"},
            {"state:held", "held"},
            {"state:overdue", "late"},
            {"state:changed", "SO-1"},
            {"state:running", "a_%"},
            {"state:processing", "so-3 a_%"},
            {"state:attention", "SO-1 SO-2 so-3 late held"},
            {"-state:open", "SO-1"},
            {"state:done,failed -key:SO-2", "SO-1"},
            {"flow:MAIL", "a_%"},
            {"flow:ma* state:processing", "a_%"},
            {"flow:zz* state:attention", ""},
            {"key:so-1", ""},
            {"key:SO-*", "SO-1 SO-2"},
            {"key:late,held,none", "late held"},
            {"key:a_%", "a_%"},
            {"key:S_-*", ""},
            {"source:n8n", "SO-1 SO-2"},
            {"-source:n8n flow:orders", "so-3 late held"},
            {"run:71", "SO-1"},
            {"run_id:7*", "SO-1 SO-2"},
            {"batch:night", "late"},
            {"external_id:PO-9", "SO-1"},
            {"holder:operator-a", "held"},
            {"assignee:operator-b", "late"},
            {"holder:*", "held"},
            {"age:<1h", "held a_%"},
            {"age:>1d", "SO-1 SO-2 so-3 late"},
            {"created:today", "held a_%"},
            {"created:<2027-01-03", "SO-1 SO-2 so-3 late"},
            {"-created:2027-01", ""},
            {"created:>2030-01-01", ""},
            {"updated:today -created:today", "SO-1"},
            {"amount:>9.5", "SO-2"},
            {"amount:>=9.5", "SO-1 SO-2"},
            {"amount:9..10", "SO-1"},
            {"amount:100.0", "SO-2"},
            {"currency:krw", "SO-2"},
            {"cause:\"HTTP 409: order # refused\"", "SO-2"},
            {"payload.city:москва", "SO-1"},
            {"payload.l.sku:B-2", "SO-2"},
            {"payload.gift:true", "SO-2"},
            {"payload.n:12345678901234567891", "SO-1"},
            {"payload.n:12345678901234567890", ""},
            {"payload.city:서*", "SO-2"},
            {"МОСКВА", "SO-1"},
            {"оскв", "SO-1"},
            {"서울", "SO-2"},
            {"특별시", "SO-2"},
            {"so-", "SO-1 SO-2 so-3"},
            {"po-9", "SO-1"},
            {"\"4821 REFUSED\"", "SO-2"},
            {"operator-b", "late"},
            {"city", ""},
            {"%", "a_%"},
            {"so- -москва", "SO-2 so-3"},
            {"\"a\\\"b OR\"", ""},
        };
        for (const auto& [filter, keys] : rows) {
            QTest::newRow(filter) << QString(filter) << QString(keys);
        }
    }
    void filters() {
        QFETCH(const QString, filter);
        QFETCH(const QString, keys);
        for (TestLedger* book : {&m_plain, &m_indexed}) {
            QCOMPARE(book->keys(filter).join(u' '), keys);
            QCOMPARE(book->call(CountItems{{.q = filter}}).count, keys.split(u' ', Qt::SkipEmptyParts).size());
        }
    }

    void aMistypedFlowIsNoEmptyList() {
        QCOMPARE(problemOf([&] { return m_plain.keys("flow:ordres"); }), "unknown_flow");
    }

    void aLedgerWithNoFlowsHasEmptyQueues() {
        const QTemporaryDir folder;
        createLedger(folder.filePath("new.db"));
        const std::unique_ptr<Ledger> ledger = openLedger(folder.filePath("new.db"));
        for (const Status status : valuesOf<Status>()) {
            QCOMPARE(
                complaintOf([&] { return ledger->call(ListItems{.query = {.filter = {.q = writeTerm(status)}}}); }),
                "");
        }
        QCOMPARE(ledger->call(GetSummary{}).total.attention, 0);
    }

    void textThatComesLaterIsFound() {
        TestLedger book;
        book.attempt("a", {ReportResult::NotDone});
        index(book);
        book.call(PauseFlow{.name = "orders"});
        QCOMPARE(book.claim("a", {.payload = json("\"Busan\"")}).outcome, ClaimOutcome::Paused);
        QCOMPARE(book.keys("busan"), QStringList{"a"});
        index(book);
        QCOMPARE(book.keys("busan"), QStringList{"a"});
        QCOMPARE(book.faults(), QStringList());
    }

    void pagesCoverEveryOrderBothWays() {
        for (const SortColumn sort : valuesOf<SortColumn>()) {
            QStringList up = paged(sort, false, 1);
            QCOMPARE(up.size(), 6);
            QCOMPARE(up, paged(sort, false, 100));
            std::ranges::reverse(up);
            QCOMPARE(paged(sort, true, 2), up);
        }
        QCOMPARE(paged(SortColumn::Amount, true, 2).first(2), QStringList({"SO-2", "SO-1"}));
        QCOMPARE(paged(SortColumn::Key, false, 2), QStringList({"SO-1", "SO-2", "a_%", "held", "late", "so-3"}));
    }

    void aForeignCursorIsRefused() {
        for (const QString& cursor : {QString("nonsense"), m_plain.call(ListItems{.limit = 1}).nextCursor}) {
            QCOMPARE(problemOf(
                         [&] { return m_plain.call(ListItems{.query = {.sort = SortColumn::Key}, .cursor = cursor}); }),
                     "bad_request");
        }
    }

    // Past a few thousand matches the search takes other plans.
    void commonMatchesAreFoundToo() {
        TestLedger book;
        QStringList keys;
        for (int i = 0; i < 3200; ++i) {
            keys << "row-" + QString::number(i);
        }
        book.announce("big", keys);
        book.advance(2h);
        for (const char* filter : {"batch:big", "flow:orders", "state:overdue", "state:attention flow:orders batch:big",
                                   "key:row*", "ROW", "age:>1h", "-flow:zz* state:open"}) {
            QCOMPARE(book.keys(filter), keys);
            QCOMPARE(book.call(CountItems{{.q = filter}}).count, 3200);
            QCOMPARE(book.call(ListItems{.query = {.filter = {.q = filter}, .sort = SortColumn::Key}})
                         .items.at(0)
                         .view.item.key.text(),
                     "row-999");
        }
        QCOMPARE(book.keys(writeTerm(FilterField::Key, keys)), keys);
    }

    void rowsOnShowAreRereadAndFailuresGrouped() {
        const QByteArray reread = toJson(m_plain.call(RereadItems{
            .query = {.filter = {.q = "state:failed"}, .fields = {"city"}}, .ids = {ItemId{1}, ItemId{2}}}));
        QCOMPARE(jsonAt(reread, "matching.fields.city"), "서울특별시");
        QCOMPARE(jsonAt(reread, "no_longer_matching.key"), "SO-1");
        QCOMPARE(jsonAt(toJson(m_plain.call(GroupByCause{})), "causes.cause"), "HTTP 409: order # refused");
    }
};

ONCEBOOK_SUITE(SearchTest);

} // namespace oncebook::test

#include "search_test.moc"
