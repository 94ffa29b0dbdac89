#include "test_service.h"

namespace oncebook::test {

class ListsTest : public QObject {
    Q_OBJECT

    std::optional<TestService> m_service;

    [[nodiscard]] HttpReply filter(const QByteArray& members) const {
        return m_service->post("/v1/filter", body("{'flow':'orders'," + members + '}'));
    }
    void report(const QString& ticket, const QByteArray& result) const {
        QCOMPARE(
            m_service->post("/v1/reports", body("{'ticket':'" + ticket.toLatin1() + "','result':'" + result + "'}"))
                .status,
            200);
    }

private slots:
    void init() { m_service.emplace(); }

    void repeatsAreDroppedWithinAndAcrossCalls() {
        const QByteArray items = "'items':[{'a':1,'b':2},{'b':2,'a':1},{'a':1,'b':'2'}]";
        const HttpReply first = filter(items);
        QCOMPARE(first.at("kept.index"), "0,2");
        QCOMPARE(first.at("dropped.reason"), "repeated");
        report(first.at("kept[0].ticket"), "done");
        report(first.at("kept[1].ticket"), "not_done");
        const HttpReply second = filter(items);
        QCOMPARE(second.at("kept.index"), "2");
        QCOMPARE(second.at("dropped.outcome"), "duplicate");
    }

    void chosenFieldsIdentifyARow() {
        QCOMPARE(filter("'fields':['id'],'items':[{'id':1,'n':1},{'id':1,'n':2},{'id':2}]").at("kept.key"), "1,2");
        QCOMPARE(filter("'except':['at'],'items':[{'n':1,'at':1},{'n':1,'at':2}]").at("kept.index"), "0");
        QCOMPARE(filter("'except':['at'],'items':[{'n':1,'at':3}]").at("dropped.outcome"), "in_progress");
    }

    void aBadRowChangesNothing() {
        for (const char* members : {"'fields':['id'],'items':[{'id':1},{'di':2}]", "'keep':'higher','items':[{'n':1}]",
                                    "'keep':'higher','by':'n','items':[{'n':9},{'n':'x'}]"}) {
            QCOMPARE(filter(members).status, 400);
        }
        QCOMPARE(m_service->book.keys(""), QStringList());
        QCOMPARE(filter("'keep':'higher','by':'n','items':[{'n':1}]").at("kept.index"), "0");
    }

    void distinctStoresNothing() {
        QCOMPARE(filter("'keep':'distinct','items':[1,null,1,null,'1']").at("kept.index"), "0,1,4");
        QCOMPARE(m_service->book.keys(""), QStringList());
    }

    void higherKeepsWhatIsBeyondEarlierCalls() {
        const QByteArray higher = "'keep':'higher','by':'n','items':";
        const HttpReply first = filter(higher + "[{'n':10,'row':'a'},{'n':9},{'n':10,'row':'b'}]");
        QCOMPARE(first.at("kept.index"), "0,1,2");
        report(first.at("kept[1].ticket"), "not_done");
        const HttpReply second = filter(higher + "[{'n':8},{'n':9},{'n':10},{'n':10.5}]");
        QCOMPARE(second.at("kept.item.n"), "9,10.5");
        QCOMPARE(second.at("dropped.reason"), "not_newer,not_newer");
    }

    void laterComparesTimesAcrossZones() {
        const QByteArray later = "'keep':'later','by':'at','items':";
        QCOMPARE(filter(later + "[{'at':'2027-01-02T18:00:00+09:00'}]").at("kept.index"), "0");
        QCOMPARE(filter(later + "[{'at':'2027-01-02 09:00'},{'at':'2027-01-02T09:00:00.000001Z'},{'at':'2027-01-02'}]")
                     .at("kept.index"),
                 "1");
    }

    void markingSeenLeavesOpenWorkAlone() {
        m_service->book.claim("b");
        QCOMPARE(filter("'mark_seen':true,'items':['a','b']").at("dropped.reason"), "marked_seen,known");
        QCOMPARE(filter("'items':['a']").at("dropped.outcome"), "duplicate");
        const HttpReply standing = m_service->post("/v1/exists", body("{'flow':'orders','keys':['a','b','c']}"));
        QCOMPARE(standing.at("results.exists"), "true,true,false");
        QCOMPARE(standing.at("results.state"), "done,processing");
        QCOMPARE(m_service->book.keys("").size(), 2);
        QCOMPARE(m_service->book.faults(), QStringList());
    }

    void aFileAndItsRowsAreCheckedSeparately() {
        QCOMPARE(filter("'file_hash':'AB','items':['a']").at("file_seen_at"), "");
        const HttpReply again = filter("'file_hash':'ab','items':['a','b']");
        QVERIFY(again.at("file_seen_at").startsWith("2027-01-02T09:00"));
        QCOMPARE(again.at("kept.key"), "b");
    }

    void anN8nErrorPutsItsOpenAttemptsUnderReview() {
        TestLedger& book = m_service->book;
        book.claim("open", {.run = "231"});
        book.claim("other run", {.run = "2310"});
        book.attempt("done", {ReportResult::Done}, {.run = "231"});
        book.attempt("accepted", {ReportResult::Accepted}, {.run = "231"});
        const QByteArray error = body(
            "{'execution':{'id':'231','url':'https://n8n.example/execution/231','retryOf':null,'mode':'webhook',"
            "'error':{'message':'Timed out','stack':'private'},'lastNodeExecuted':'Order'},'workflow':{'id':'1'}}");
        QCOMPARE(m_service->post("/v1/n8n/errors", error).at("items.key"), "open");
        QCOMPARE(book.keys("state:needs_review"), QStringList{"open"});
        QCOMPARE(book.item("open").error, "Order: Timed out");
        QCOMPARE(book.detail("open").runUrl, "https://n8n.example/execution/231");
        QCOMPARE(m_service->post("/v1/n8n/errors", error).body, R"({"items":[]})");

        book.claim("no run");
        QCOMPARE(m_service->post("/v1/n8n/errors", body("{'trigger':{'error':{'message':'x'}}}")).body,
                 R"({"items":[]})");
    }
};

ONCEBOOK_SUITE(ListsTest);

} // namespace oncebook::test

#include "lists_test.moc"
