#include "exchange/incident_report.h"
#include "ledger/requests/incident_review.h"
#include "ledger/requests/incidents.h"
#include "support/test_ledger.h"

namespace oncebook::test {

class ReviewTest : public QObject {
    Q_OBJECT

    static IncidentView escape(TestLedger& book, const QString& key, const char* amount = "124.00") {
        const Work work{.payload = json("{\"card\":\"hush\"}"),
                        .money = {Amount::parse(amount), "USD"},
                        .source = "n8n",
                        .run = "A"};
        const Ticket ticket = *book.claim(key, work).ticket;
        book.report(ticket, {.result = ReportResult::Done, .externalId = "PO-1"});
        book.advance(4min);
        book.report(ticket, {.result = ReportResult::Done, .run = "B", .externalId = "PO-2"});
        return book.detail(key).incidents.at(0);
    }
    static ReviewIncident closing(const Incident& incident) {
        return {.decisionId = randomId(),
                .id = incident.id,
                .version = incident.version,
                .fix = "Cancelled.",
                .status = IncidentStatus::Closed};
    }

private slots:
    void bothAttemptsAreShown() {
        TestLedger book;
        const QByteArray detail = toJson(book.call(GetIncident{escape(book, "SO-1").id}));
        QStringList facts;
        for (const char* path :
             {"cause", "first.source", "first.run_id", "first.external_id", "second.run_id", "second.external_id"}) {
            facts << jsonAt(detail, path);
        }
        QCOMPARE(facts.join(u' '), "manual_rerun n8n A PO-1 B PO-2");
    }

    void aViewerSeesNoPayloadDifference() {
        TestLedger book;
        book.attempt("a", {ReportResult::Done}, {.payload = json("{\"hush\":1}")});
        book.claim("a", {.payload = json("{\"hush\":2}")});
        book.tick();
        const GetIncident request{book.call(ListIncidents{}).incidents.at(0).id};
        QCOMPARE(jsonAt(toJson(book.call(request)), "differences.after"), "2");
        QVERIFY(!toJson(book.call(request, actor("v", Role::Viewer))).contains("hush"));
    }

    void aReviewActsOnceAndIsLogged() {
        TestLedger book;
        ReviewIncident review = closing(escape(book, "SO-1"));
        review.owner = "manager-a";
        review.cause = IncidentCause::Retry;
        review.recovered = {Amount::parse("100.50")};
        QCOMPARE(problemOf([&] { return book.call(review, actor("operator-a")); }), "forbidden");
        const IncidentView closed = book.call(review, actor("manager-a", Role::Manager));
        QCOMPARE(closed.recovered.currency, "USD");
        QCOMPARE(book.call(review, actor("manager-a", Role::Manager)).version, closed.version);
        review.decisionId = randomId();
        QCOMPARE(problemOf([&] { return book.call(review); }), "conflict");
        QCOMPARE(jsonAt(toJson(book.call(ListDecisions{.subject = Subject::Incident})), "decisions.changes.name"),
                 "owner,cause,fix,recovered,status");
        book.tick();
        QCOMPARE(book.call(ListIncidents{.cause = IncidentCause::Retry,
                                         .status = IncidentStatus::Closed,
                                         .owner = "manager-a",
                                         .from = "today"})
                     .incidents.size(),
                 1);
        QCOMPARE(book.call(ListIncidents{.status = IncidentStatus::Open}).incidents.size(), 0);
        QCOMPARE(book.call(ListIncidents{.to = "yesterday"}).incidents.size(), 0);
    }

    void itReopensOnlyIfItRecurs() {
        TestLedger book;
        book.call(closing(escape(book, "SO-1")));
        book.advance(1h);
        book.claim("SO-1");
        book.tick();
        QCOMPARE(jsonAt(toJson(book.call(ListIncidents{})), "incidents.status"), "closed,open");
        book.call(closing(book.call(ListIncidents{}).incidents.at(1)));

        book.advance(1h);
        book.decide(Action::Handled, "SO-1");
        book.tick();
        QCOMPARE(jsonAt(toJson(book.call(ListIncidents{})), "incidents.status"), "open,closed");
        book.claim("SO-1");
        book.tick();
        QCOMPARE(jsonAt(toJson(book.call(ListIncidents{})), "incidents.reopened"), "1,1");
        QCOMPARE(book.call(ListDecisions{}).decisions.at(0).action.text(), "recur");
    }

    void anyoneCanRecordADuplicateOfAnyKey() {
        TestLedger book;
        const RecordDuplicate record{.decisionId = "d",
                                     .flow = "orders",
                                     .key = Key::parse("never-seen"),
                                     .reportedBy = "the supplier",
                                     .note = "Two parcels.",
                                     .money = {Amount::parse("7"), "eur"}};
        const IncidentView recorded = book.call(record, actor("viewer-a", Role::Viewer));
        QCOMPARE(recorded.kind, IncidentKind::Escaped);
        QVERIFY(recorded.evidence.contains("the supplier"));
        QCOMPARE(book.call(record, actor("viewer-a", Role::Viewer)).id, recorded.id);
        QCOMPARE(book.call(GetIncident{recorded.id}).decisions.size(), 1);
        QCOMPARE(book.keys({}), QStringList());
    }

    void theReportCountsEachItemOnceInItsOwnDays() {
        TestLedger book;
        escape(book, "earlier", "1.10");
        book.advance(6h);
        const IncidentView incident = escape(book, "<b>SO-2</b>", "0.10");
        escape(book, "SO-3", "0.20");
        for (int i = 0; i < 5; ++i) {
            book.claim("SO-3");
        }
        book.advance(3h - 4min);
        book.call(closing(incident), actor("manager-a", Role::Manager));
        book.tick();

        const IncidentFigures figures = book.call(GetIncidentFigures{"2027-01-03", "2027-01-03", "Asia/Seoul"});
        QStringList facts;
        for (const char* path :
             {"period.escaped.items", "period.escaped.amounts.amount", "period.blocked.items", "period.refusals",
              "before.from", "before.escaped.amounts.amount", "period.by_cause.manual_rerun.escaped",
              "period.median_resolve_ms", "period.decisions_by_person.manager-a"}) {
            facts << jsonAt(toJson(figures), path);
        }
        QCOMPARE(facts.join(u' '), "2 0.30 0 5 2027-01-02 1.10 2 10800000 1");
        QCOMPARE(book.call(GetIncidentFigures{"2027-03"}).before.to, "2027-02-28");
        const QString html = IncidentReport::of(figures).html();
        QVERIFY(html.contains("&lt;b&gt;SO-2") && !html.contains("hush"));
        QVERIFY(IncidentReport::of(figures).workbook().contains("xl/charts/chart2.xml"));
    }
};

ONCEBOOK_SUITE(ReviewTest);

} // namespace oncebook::test

#include "review_test.moc"
