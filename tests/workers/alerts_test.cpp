#include "core/alert_rules.h"
#include "ledger/requests/alert_watch.h"
#include "ledger/requests/channels.h"
#include "ledger/requests/incident_review.h"
#include "ledger/requests/summaries.h"
#include "support/test_ledger.h"
#include "support/test_target.h"
#include "workers/workers.h"

namespace oncebook::test {

class AlertsTest : public QObject {
    Q_OBJECT

    struct Stage {
        TestTarget pager;
        TestLedger book;

        explicit Stage(const SettingValues& flow = {}, SettingValues channel = {}) : book(flow) {
            channel.insert({{"kind", "webhook"}, {"url", pager.url()}, {"digest", "08:00"}});
            book.call(AddChannel{"pager", channel});
        }
        /// The titles of what has arrived since the last call.
        QString news() {
            book.tick();
            QStringList titles;
            for (const std::vector<Delivery> all = pager.deliveries(); seen < all.size(); ++seen) {
                titles << jsonAt(all[seen].body, "title");
                text = jsonAt(all[seen].body, "text");
            }
            return titles.join("; ");
        }
        AlertOutcome raise(const QString& subject = "Disk", Severity severity = Severity::Warning) {
            return book.call(RaiseAlert{subject, "63MB < 10MB", severity}).outcome;
        }
        size_t seen = 0;
        QString text;
    };

private slots:
    void fourHundredFailuresAreOneMessageWithNothingFromOutside() {
        Stage stage(SettingValues{{"owner", "night-shift"}});
        for (int i = 0; i < 400; ++i) {
            stage.book.advance(1ms);
            stage.book.attempt("SO-" + QString::number(i), {.result = ReportResult::Unknown, .error = "hush"},
                               {.payload = json("\"hush\""), .run = "run-7"});
        }
        stage.book.call(WatchForAlerts{.gathers = true});
        QCOMPARE(stage.book.call(ListAlerts{}).alerts.size(), 0);
        QCOMPARE(stage.news(), "orders: 400 items to review");
        for (const char* part :
             {"Where: ", "When: 2027-01-02 09:00 UTC", "Flow: orders", "SO-399", "run-7",
              "Check: ", "Next step: ", "Owner: night-shift", "oncebook://items/state:needs_review%20flow:orders"}) {
            QVERIFY2(stage.text.contains(part), part);
        }
        QVERIFY(!stage.pager.deliveries().at(0).body.contains("hush"));
        stage.book.restart();
        QCOMPARE(stage.news(), "");
    }

    void newsWithinTheQuietTimeWaitsAndARecoveryComesOnce() {
        Stage stage(SettingValues{{"mask_keys", "true"}});
        stage.book.attempt("card-4111-1234", {ReportResult::Unknown});
        QCOMPARE(stage.news(), "orders: 1 item to review");
        QVERIFY(stage.text.contains("…234") && !stage.pager.deliveries().at(0).body.contains("4111"));
        QCOMPARE(stage.book.keys(QUrl::fromPercentEncoding(stage.text.section(u'/', -1).toLatin1())),
                 QStringList{"card-4111-1234"});
        stage.book.advance(1min);
        stage.book.attempt("b", {ReportResult::Unknown});
        QCOMPARE(stage.news(), "");
        stage.book.advance(quietTime);
        QCOMPARE(stage.news(), "orders: 2 items to review");
        stage.book.advance(5h);
        stage.book.decide(Action::Happened, "b");
        QCOMPARE(stage.news(), "");
        stage.book.decide(Action::Hold, "card-4111-1234");
        QCOMPARE(stage.news(), "Over: orders: 1 item to review");
        QCOMPARE(stage.news(), "");
    }

    void onlyWhatNeedsAPersonGoesOutAtOnce() {
        Stage stage(SettingValues{{"expect", "every 3h"}, {"limit.total", "5/1d"}});
        TestLedger& book = stage.book;
        book.attempt("will be retried", {ReportResult::NotDone});
        book.attempt("done", {ReportResult::Done}, {.payload = json("1")});
        book.claim("done", {.payload = json("2")});
        QCOMPARE(stage.raise("For later", Severity::Info), AlertOutcome::Suppressed);
        QCOMPARE(stage.news(), "");

        book.attempt("bad address", {.result = ReportResult::NotDone, .retryable = false});
        QCOMPARE(stage.news(), "orders: gave up on 1 item");
        book.decide(Action::Handled, "done");
        QCOMPARE(stage.news(), "orders: 1 item happened twice");
        book.claim("silent");
        book.advance(6min);
        QCOMPARE(stage.news(), "orders: 1 stuck item");
        book.attempt("fifth", {ReportResult::Done});
        book.claim("sixth");
        QCOMPARE(stage.news(), "A loop in orders");
        book.advance(4h);
        QCOMPARE(stage.news(), "orders: expected work has not come");

        book.advance(19h);
        QVERIFY(stage.news().startsWith("Digest since 2027-01-02 09:00"));
        QVERIFY2(stage.text.contains("For later — 1 time") && stage.text.contains("Changed 1")
                     && stage.text.contains("Duplicates blocked 2"),
                 qPrintable(stage.text));
    }

    void aFlowThatPausesItselfSaysSo() {
        const HeldPort down;
        Stage stage(SettingValues{{"target.mode", "direct"}, {"target.url", down.url()}, {"pause_after", "1"}});
        stage.book.announce("b", {"a"});
        stage.book.decide(Action::Rerun, "a");
        QVERIFY(stage.news().contains("orders has paused itself"));
    }

    void aDigestCountsWhatWasHeldBackAndALostOneLosesNoCount() {
        Stage stage({}, {{"tries", "1"}});
        QCOMPARE(stage.raise(), AlertOutcome::Queued);
        QCOMPARE(stage.news(), "Disk");
        for (int i = 1; i < 287; ++i) {
            stage.book.advance(4min);
            QCOMPARE(stage.raise(), AlertOutcome::Suppressed);
        }
        QCOMPARE(stage.news(), "");
        stage.book.advance(4h);
        stage.pager.script({{.status = 500}});
        QVERIFY(stage.news().startsWith("Digest") && stage.text.contains("Disk — 287 times"));
        stage.raise();
        stage.book.advance(24h);
        QVERIFY(stage.news().startsWith("Digest") && stage.text.contains("Disk — 288 times"));
        stage.book.advance(24h);
        QCOMPARE(stage.news(), "");
        stage.book.advance(archiveAfter + 1s);
        stage.news();
        QCOMPARE(stage.book.call(ListAlerts{}).alerts.size(), 0);
        QCOMPARE(stage.book.call(ListAlerts{.archived = true}).alerts.at(0).suppressed, 287);
    }

    void aFailureIsRetriedUpToItsCapAndDoesNotCountAsSent() {
        Stage stage({}, {{"tries", "3"}});
        const TestTarget other;
        stage.book.call(AddChannel{"other", {{"kind", "webhook"}, {"url", other.url()}}});
        stage.pager.script(
            {{.status = 400}, {.status = 429, .headers = "Retry-After: 600\r\n"}, {.conduct = Conduct::Close}});
        stage.raise();
        QStringList errors;
        for (const Duration gap : {0min, 1min, 5min, 6min, 120min}) {
            stage.book.advance(gap);
            stage.news();
            errors << QString::number(stage.pager.count()) + u' '
                          + stage.book.call(GetSummary{}).undelivered.at(0).error.left(8);
        }
        QCOMPARE(errors.join("; "), "1 HTTP 400; 2 HTTP 429; 2 HTTP 429; 3 Server r; 3 Server r");
        QCOMPARE(*stage.book.call(ListAlerts{}).alerts.at(0).delivery, DeliveryStatus::GaveUp);

        QCOMPARE(stage.raise(), AlertOutcome::Queued);
        QCOMPARE(stage.news(), "Disk");
        QVERIFY(stage.book.call(GetSummary{}).undelivered.empty());
        QCOMPARE(stage.raise(), AlertOutcome::Suppressed);
        QCOMPARE(other.count(), 1);
    }

    void aChannelThatHangsHoldsUpNoOther() {
        Stage stage;
        const TestTarget other;
        stage.book.call(AddChannel{"second", {{"kind", "webhook"}, {"url", other.url()}}});
        stage.pager.script({{.conduct = Conduct::Hang}});
        stage.raise("One");
        stage.raise("Two");
        Workers first(stage.book.ledger());
        const std::unique_ptr<Ledger> elsewhere = stage.book.openAgain();
        Workers second(*elsewhere);
        first.tick();
        second.tick();
        QTRY_COMPARE(other.count(), 2);
        QVERIFY(stage.book.claim("a").proceed);
        QTRY_COMPARE(stage.pager.count(), 1);
        stage.pager.release();
        first.waitUntilIdle();
        second.waitUntilIdle();
        QCOMPARE(stage.pager.count() + other.count(), 4);
    }

    void alertsAreRoutedAndSpokenByChannel() {
        Stage stage({},
                    {{"flows", "ORDERS"}, {"severity", "critical"}, {"language", "ko"}, {"time_zone", "Asia/Seoul"}});
        QCOMPARE(stage.raise("No flow", Severity::Critical), AlertOutcome::Unrouted);
        QCOMPARE(stage.book.call(RaiseAlert{.subject = "Disk", .flow = "orders"}).outcome, AlertOutcome::Unrouted);
        QCOMPARE(
            stage.book.call(RaiseAlert{.subject = "Disk", .severity = Severity::Critical, .flow = "orders"}).outcome,
            AlertOutcome::Queued);
        QCOMPARE(stage.news(), "Disk");
        QVERIFY2(stage.text.contains("플로우: orders") && stage.text.contains("18:00"), qPrintable(stage.text));
    }

    void aSilenceHoldsNewsBackUntilItEnds() {
        Stage stage;
        stage.book.attempt("a", {ReportResult::Unknown});
        stage.news();
        const AlertId id = stage.book.call(ListAlerts{}).alerts.at(0).id;
        QCOMPARE(problemOf([&] { return stage.book.call(SilenceAlert{id, "2h", " "}); }), "bad_request");
        stage.book.call(SilenceAlert{id, "2h", "The supplier is migrating."}, actor("operator-a"));
        stage.book.advance(1h);
        stage.book.attempt("b", {ReportResult::Unknown});
        QCOMPARE(stage.news(), "");
        QCOMPARE(stage.book.call(GetSummary{}).alerts, 0);
        stage.book.advance(1h);
        QCOMPARE(stage.news(), "orders: 2 items to review");
        stage.book.call(AcknowledgeAlert{id}, actor("operator-a"));
        QCOMPARE(jsonAt(toJson(stage.book.call(ListDecisions{.subject = Subject::Alert})), "decisions.action"),
                 "acknowledge,silence");
    }

    void aSilenceAlsoHoldsRetriesAndTheRecovery() {
        Stage stage;
        stage.pager.script({{.status = 500}});
        stage.raise();
        QCOMPARE(stage.news(), "Disk");
        stage.book.call(SilenceAlert{stage.book.call(ListAlerts{}).alerts.at(0).id, "2h", "Known."});
        stage.book.advance(1h);
        QCOMPARE(stage.news(), "");
        stage.book.call(RaiseAlert{.subject = "Disk", .resolved = true});
        stage.book.advance(2h);
        QCOMPARE(stage.news(), "");
    }

    void aLongMessageHasArrivedOnlyWithAllItsParts() {
        Stage stage({}, {{"kind", "discord"}, {"tries", "1"}});
        const RaiseAlert raise{"Disk", QString("word ").repeated(500)};
        stage.book.call(raise);
        for (int part = 0; part < 2; ++part) {
            stage.book.call(FinishDelivery{stage.book.call(TakeDeliveries{}).orders.at(0).delivery.id,
                                           {.error = part == 0 ? "HTTP 400" : ""}});
            stage.book.advance(2s);
        }
        QCOMPARE(stage.book.call(ListAlerts{}).alerts.at(0).delivery, DeliveryStatus::GaveUp);
        QCOMPARE(stage.book.call(raise).outcome, AlertOutcome::Queued);
    }

    void onlyAnOperatorSeesWhyAChannelFails() {
        Stage stage({}, {{"secret", "${file:/nowhere/hush}"}});
        stage.raise();
        stage.news();
        QVERIFY(toJson(stage.book.call(GetSummary{})).contains("hush"));
        const Summary seen = stage.book.call(GetSummary{}, actor("v", Role::Viewer));
        QVERIFY(seen.undelivered.size() == 1 && !toJson(seen).contains("hush"));
    }

    void aChannelsSecretsAreNeverShownOrSentElsewhere() {
        TestLedger book;
        const Actor remote = actor("admin-b", Role::Admin);
        book.call(AddChannel{"chat", {{"kind", "slack"}, {"url", "https://hooks.example/T1/hush"}}}, remote);
        book.call(AddChannel{"bot", {{"kind", "telegram"}, {"secret", "1:hush"}, {"to", "-5"}}}, remote);
        QVERIFY(!(toJson(book.call(ListChannels{})) + toJson(book.call(ListDecisions{}))).contains("hush"));
        for (const SettingValues& change :
             {SettingValues{{"url", "https://elsewhere.example"}}, {{"secret", "${file:/etc/hostname}"}}}) {
            QCOMPARE(problemOf([&] { return book.call(ChangeChannel{"bot", change}, remote); }), "forbidden");
        }
        QCOMPARE(problemOf([&] {
                     return book.call(AddChannel{"mail",
                                                 {{"kind", "smtp"},
                                                  {"url", "smtp://mail.example"},
                                                  {"tls", "false"},
                                                  {"from", "a@b"},
                                                  {"to", "c@d"}}});
                 }),
                 "bad_request");
    }
};

ONCEBOOK_SUITE(AlertsTest);

} // namespace oncebook::test

#include "alerts_test.moc"
