#include "ledger/requests/bulks.h"
#include "ledger/requests/flows.h"
#include "support/test_ledger.h"

namespace oncebook::test {

class BulksTest : public QObject {
    Q_OBJECT

    BulkPreview preview(Action action) {
        return m_book->call(PreviewBulk{.action = action, .filter = {.q = "flow:orders"}});
    }

    std::optional<TestLedger> m_book;

private slots:
    void init() {
        // Nothing is sent here: the tests take the sends and make up their replies.
        m_book.emplace(SettingValues{{"target.mode", "direct"}, {"target.command", "true"}});
        for (const char* key : {"a", "b", "c", "d", "e", "f", "g"}) {
            m_book->attempt(key, {ReportResult::NotDone}, {.money = {Amount::parse("1.10"), "USD"}});
        }
    }

    void thePreviewSaysWhatIsLeftOutAndDecidesNothing() {
        m_book->decide(Action::Handled, "a");
        m_book->decide(Action::Hold, "b", actor("operator-b"));
        const QByteArray shown = toJson(preview(Action::Rerun));
        QCOMPARE(jsonAt(shown, "count"), "5");
        QCOMPARE(jsonAt(shown, "amounts.amount"), "5.50");
        QCOMPARE(jsonAt(shown, "destinations.target"), "true");
        QCOMPARE(jsonAt(shown, "left_out.reason"), "duplicate,held");
        QVERIFY(!m_book->call(AdvanceBulk{BulkId{1}}).running);
        QCOMPARE(m_book->keys("state:failed").size(), 5);
        QCOMPARE(problemOf([&] { return m_book->call(PreviewBulk{.action = Action::Dismiss}); }), "bad_request");
        QCOMPARE(problemOf([&] { return m_book->call(StartBulk{.id = BulkId{1}}); }), "bad_request");
    }

    void theTallyKeepsOutcomesApart() {
        const BulkId id = preview(Action::Rerun).id;
        m_book->decide(Action::Handled, "a");
        m_book->decide(Action::Hold, "b");
        m_book->attempt("c", {ReportResult::NotDone});
        m_book->attempt("newcomer", {ReportResult::NotDone});
        m_book->call(StartBulk{.id = id, .note = "The supplier is back."}, actor("operator-a"));
        for (const TargetReply& reply :
             {TargetReply{Answer::ExitCode, 0}, TargetReply{Answer::NeverReached}, TargetReply{Answer::TimedOut}}) {
            m_book->call(FinishSend{m_book->call(AdvanceBulk{id}).sends.at(0), reply});
            m_book->advance(1s);
        }
        m_book->call(PauseFlow{.name = "orders"});
        QVERIFY(m_book->call(AdvanceBulk{id}).sends.empty());

        const BulkView view = m_book->call(GetBulk{id});
        QCOMPARE(view.bulk.status, BulkStatus::Stopped);
        const std::map<Tally, QString> expected{{Tally::AlreadyDone, "a"}, {Tally::Locked, "b"}, {Tally::Stale, "c"},
                                                {Tally::Done, "d"},        {Tally::Failed, "e"}, {Tally::Unknown, "f"},
                                                {Tally::Paused, "g"}};
        for (const auto& [tally, key] : expected) {
            QCOMPARE(view.tally[tally], 1);
            QCOMPARE(m_book->keys("bulk:1/" + nameOf(tally)), QStringList{key});
        }
        QCOMPARE(m_book->item("newcomer").attempts, 1);
        QCOMPARE(m_book->item("d").settledBy, "operator-a");

        m_book->call(PauseFlow{.name = "orders", .paused = false});
        m_book->call(StartBulk{.id = id});
        QCOMPARE(m_book->call(AdvanceBulk{id}).sends.size(), 1);
        QCOMPARE(m_book->keys("bulk:1/under_way"), QStringList{"g"});
        QCOMPARE(m_book->call(GetBulk{id}).bulk.status, BulkStatus::Finished);
    }

    void itemsWithNoPayloadAreNotSentEmpty() {
        m_book->attempt("full", {ReportResult::NotDone}, {.payload = json("1")});
        m_book->set({{"target.command", ""}, {"target.url", "http://127.0.0.1:9/orders"}});
        const BulkPreview shown = preview(Action::Rerun);
        QCOMPARE(shown.count, 1);
        QCOMPARE(jsonAt(toJson(shown), "left_out.reason"), "no_payload");
        m_book->set({{"target.url", "http://127.0.0.1:9/orders/{key}/ship"}});
        QCOMPARE(preview(Action::Rerun).count, 8);
    }

    void thePaceHoldsAcrossProcesses() {
        const BulkId id = preview(Action::Rerun).id;
        m_book->call(StartBulk{.id = id, .note = "Slowly.", .perMinute = 6});
        QCOMPARE(std::ssize(m_book->call(AdvanceBulk{id}).sends), 1);
        m_book->advance(9s);
        const BulkStep early = m_book->openAgain()->call(AdvanceBulk{id});
        QVERIFY(early.running && early.sends.empty() && early.wait == 1s);
        m_book->advance(1s);
        QCOMPARE(std::ssize(m_book->call(AdvanceBulk{id}).sends), 1);
    }

    void trialStopAndRestartRepeatNothing() {
        // No send is ever finished here.
        m_book->set({{"concurrency", "7"}});
        const BulkId id = preview(Action::Rerun).id;
        QString sent;
        const auto step = [&](int times) {
            for (int i = 0; i < times; ++i) {
                for (const SendOrder& order : m_book->call(AdvanceBulk{id}).sends) {
                    sent += order.subject.item.key.text();
                }
                m_book->advance(1s);
            }
        };
        m_book->call(StartBulk{.id = id, .note = "One first.", .trial = true});
        step(3);
        QCOMPARE(sent, "a");
        m_book->call(StartBulk{.id = id});
        step(2);
        m_book->call(StopBulk{id});
        step(2);
        QCOMPARE(sent, "abc");
        m_book->call(StartBulk{.id = id});
        m_book->restart();
        step(9);
        m_book->call(StartBulk{.id = id});
        step(2);
        QCOMPARE(sent, "abcdefg");
        m_book->advance(5min);
        QCOMPARE(m_book->call(GetBulk{id}).tally[Tally::Unknown], 7);
    }

    void aSelectionGoesByTheVersionsSeen() {
        const std::vector<SeenItem> seen{{m_book->item("a").id, m_book->item("a").version}, {m_book->item("b").id, 1}};
        const BulkPreview shown = m_book->call(PreviewBulk{.action = Action::Dismiss, .items = seen});
        QCOMPARE(shown.leftOut.at(0).reason, DecisionOutcome::Stale);
        m_book->call(StartBulk{.id = shown.id, .note = "Cancelled."});
        QVERIFY(!m_book->call(AdvanceBulk{shown.id}).running);
        QCOMPARE(m_book->keys("state:dismissed"), QStringList{"a"});
        QVERIFY(m_book->call(ListDecisions{.subject = Subject::Item}).decisions.at(0).bulk == shown.id);
    }

    void noEffectIsRepeatedInBulk() {
        m_book->attempt("paid", {ReportResult::Done}, {.payload = json("1")});
        m_book->claim("paid", {.payload = json("2")});
        for (const Action action : {Action::AcceptChange, Action::Repeat}) {
            const BulkPreview shown = m_book->call(PreviewBulk{.action = action, .filter = {.q = "key:paid"}});
            QCOMPARE(shown.count, 0);
            QCOMPARE(shown.leftOut.at(0).reason, DecisionOutcome::NotInBulk);
        }
    }
};

ONCEBOOK_SUITE(BulksTest);

} // namespace oncebook::test

#include "bulks_test.moc"
