#include "ledger/requests/incident_figures.h"
#include "ledger/requests/incident_review.h"
#include "ledger/requests/retention.h"
#include "ledger/requests/summaries.h"
#include "support/test_ledger.h"
#include "support/test_postgres.h"
#include "support/test_target.h"

namespace oncebook::test {

class RetentionTest : public QObject {
    Q_OBJECT

    static Work secretWork() {
        return {.payload = json("{\"card\":\"hush-4111\"}"), .money = {Amount::parse("2.50"), "USD"}, .batch = "b"};
    }
    static void fill(TestLedger& book) {
        book.attempt("done", {.result = ReportResult::NotDone, .error = "hush-4111 declined"}, secretWork());
        book.attempt("done", {.result = ReportResult::Done, .externalId = "PO-1", .data = json("\"hush-4111\"")},
                     secretWork());
        book.attempt("open", {ReportResult::Unknown}, {.payload = json("1"), .batch = "b"});
        book.decide(Action::Handled, "by hand");
    }
    static size_t decisions(TestLedger& book) {
        return book.call(ListDecisions{.subject = Subject::Item}).decisions.size();
    }

private slots:
    void nothingIsForgottenByDefault() {
        TestLedger book;
        fill(book);
        book.advance(3650 * 24h);
        book.tick();
        QCOMPARE(book.detail("done").payload, secretWork().payload);
    }

    void payloadsGoWhileKeysKeepBlocking() {
        TestLedger book(SettingValues{{"keep_payloads", "30d"}});
        fill(book);
        book.advance(29 * 24h);
        book.tick();
        QCOMPARE(book.keys("hush-4111"), QStringList{"done"});
        book.advance(2 * 24h);
        book.tick();
        QVERIFY(!toJson(book.detail("done")).contains("hush"));
        QCOMPARE(book.keys("hush-4111"), QStringList());
        QCOMPARE(book.detail("open").payload, json("1"));
        const ClaimResult again = book.claim("done", secretWork());
        QCOMPARE(again.outcome, ClaimOutcome::Duplicate);
        QCOMPARE(again.item.item.externalId, "PO-1");
        QVERIFY(book.detail("done").payload.isEmpty());
        QCOMPARE(book.faults(), QStringList());
    }

    void keysAreForgottenOnlyWhenClosedAndQuiet() {
        TestLedger book(SettingValues{{"keep_keys", "10d"}});
        fill(book);
        ClaimKeys many;
        for (int i = 0; i < 1200; ++i) {
            many.claims.push_back({.flow = "orders", .key = Key::parse(QString::number(i))});
        }
        ReportAttempts reports;
        for (const ClaimResult& each : book.call(many).results) {
            reports.reports.push_back({*each.ticket, {ReportResult::Done}});
        }
        book.call(reports);
        book.attempt("escaped", {ReportResult::Done});
        book.decide(Action::Handled, "escaped");
        book.advance(9 * 24h);
        book.claim("by hand");
        book.advance(2 * 24h);
        book.tick();
        QCOMPARE(book.keys({}), (QStringList{"open", "by hand", "escaped"}));
        QCOMPARE(book.call(GetSummary{}).total.states.total(), 3);
        QCOMPARE(decisions(book), 2);
        QCOMPARE(book.faults(), QStringList());
        QVERIFY(book.claim("done").proceed);
        QCOMPARE(problemOf([&] { book.set({{"keep_keys", "6m"}}); }), "bad_request");
    }

    void anErasedPayloadIsGoneFromTheFileAndIsNotSentEmpty() {
        const TestTarget target;
        TestLedger book(target.settings());
        book.attempt("a", {.result = ReportResult::NotDone, .error = "hush-4111 declined"}, secretWork());
        book.claim("live", secretWork());
        book.tick();
        const auto erase = [&](const char* key, Role role) {
            return problemOf(
                [&] { return book.call(ErasePayload{"orders", Key::parse(key), {}, "Asked."}, actor("m", role)); });
        };
        QCOMPARE(erase("a", Role::Operator), "forbidden");
        QCOMPARE(erase("live", Role::Manager), "conflict");
        book.advance(6min);
        QCOMPARE(erase("live", Role::Manager), "none");
        QCOMPARE(erase("a", Role::Manager), "none");
        QCOMPARE(book.decide(Action::Rerun, "a").outcome, DecisionOutcome::NoPayload);
        QCOMPARE(book.faults(), QStringList());
        if (wayOfTests() == Way::File) {
            // By another process, since closing the file here would drop this one's locks.
            QCOMPARE(QProcess::execute("grep", {"-q", "hush-4111", book.path(), book.path() + "-wal"}), 1);
        } else {
            QCOMPARE(TestPostgres::runSql(book.path(), "SELECT count(*) FROM item_text WHERE words LIKE '%hush%'"),
                     "0");
        }
    }

    void theSearchIndexKeepsNoFragmentOfWhatWasRemoved() {
        if (wayOfTests() != Way::File) {
            QSKIP("Only a file's index holds fragments.");
        }
        // Each differs from the others in its first byte, so that the index stores it whole.
        const QStringList secrets{"ЖЖЖ", "ᚠᚢᚦ", "비밀번", "ΩΨΦ", "秘密事"};
        const auto holding = [](const QString& text) {
            return Work{.payload = json(toJson(QStringList{text})), .batch = "night"};
        };
        TestLedger book;
        const auto found = [&] {
            book.tick();
            return std::ranges::count_if(secrets, [&](const QString& secret) {
                return QProcess::execute("grep",
                                         {"-qa", secret.toCaseFolded().mid(1), book.path(), book.path() + "-wal"})
                       == 0;
            });
        };
        book.attempt("a", {.result = ReportResult::NotDone, .error = secrets[0]}, holding(secrets[1]));
        book.tick();
        book.claim("a", holding(secrets[3]));
        QCOMPARE(book.decide(Action::AcceptChange, "a").outcome, DecisionOutcome::Applied);
        book.attempt("a", {.result = ReportResult::NotDone, .error = secrets[2]}, holding(secrets[3]));
        book.attempt("b", {ReportResult::Done}, holding(secrets[4]));
        book.attempt("c", {ReportResult::Unknown}, holding("still wanted"));
        QCOMPARE(found(), 5);
        book.call(ErasePayload{"orders", Key::parse("a"), {}, "Asked."});
        QCOMPARE(found(), 1);
        QCOMPARE(book.keys("nigh"), (QStringList{"a", "b", "c"}));
        book.set({{"keep_keys", "30d"}});
        book.advance(24h * 31);
        book.tick();
        QCOMPARE(found(), 0);
        QCOMPARE(book.keys("wanted"), QStringList{"c"});
        QCOMPARE(book.faults(), QStringList());
    }

    void clearingSaysWhatCouldRepeatAndIsLogged() {
        TestLedger book;
        fill(book);
        const Clearing preview = book.call(PreviewClearing{"orders"});
        QCOMPARE(preview.closed, 2);
        QCOMPARE(preview.kept, 1);
        QCOMPARE(preview.amounts, std::vector{secretWork().money});
        book.attempt("after the preview", {ReportResult::Done});
        book.advance(1s);
        book.decide(Action::Happened, "open");
        ClearHistory clear{"orders", "order", "Going live.", preview.lastItem, preview.at};
        QCOMPARE(problemOf([&] { return book.call(clear); }), "bad_request");
        clear.confirm = "orders";
        QCOMPARE(problemOf([&] { return book.call(clear, actor("m", Role::Manager)); }), "forbidden");
        QCOMPARE(clearWholeHistory(book.ledger(), clear), 2);
        QCOMPARE(book.keys({}), (QStringList{"open", "after the preview"}));
        QCOMPARE(book.call(ListDecisions{}).decisions.at(0).action.text(), "forget");
        QCOMPARE(decisions(book), 2);
        QCOMPARE(book.faults(), QStringList());
    }

    void clearingLeavesAnIncidentAboutAKeyNeverSeen() {
        TestLedger book;
        book.call(RecordDuplicate{.decisionId = "d1",
                                  .flow = "orders",
                                  .key = Key::parse("unseen"),
                                  .note = "Two parcels.",
                                  .money = secretWork().money});
        book.attempt("a", {ReportResult::Done});
        book.advance(1s);
        const auto figures = [&book] { return toJson(book.call(GetIncidentFigures{})); };
        QVERIFY(figures().contains(secretWork().money.amount.text().toLatin1()));
        QCOMPARE(clearWholeHistory(book.ledger(), {"orders", "orders", "Going live.", book.item("a").id, book.now()}),
                 1);
        QVERIFY(figures().contains(secretWork().money.amount.text().toLatin1()));
    }

    void workAfterAClearingIsStillIndexedAndDiagnosed() {
        TestLedger book;
        book.attempt("a", {ReportResult::Done});
        book.tick();
        clearWholeHistory(book.ledger(), {"orders", "orders", "Going live.", book.item("a").id, book.now()});
        book.claim("b", secretWork());
        book.claim("b", secretWork());
        book.tick();
        QCOMPARE(book.keys("hush-4111"), QStringList{"b"});
        QCOMPARE(book.detail("b").incidents.size(), 1);
        QCOMPARE(book.faults(), QStringList());
    }
};

ONCEBOOK_SUITE(RetentionTest);

} // namespace oncebook::test

#include "retention_test.moc"
