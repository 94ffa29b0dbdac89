#include "console_driver.h"
#include "ledger/requests/flows.h"
#include "support/test_target.h"

#include <QKeyEvent>

namespace oncebook::test {

class RerunTest : public QObject {
    Q_OBJECT

    static constexpr const char* payload = R"({"card": 12345678901234567890, "memo": "<b>주문</b>"})";

    static void fail(TestLedger& ledger, ReportResult result = ReportResult::NotDone) {
        ledger.attempt("k", {.result = result, .error = "boom"}, {.payload = json(payload)});
    }

    static void openDialog(const Console& console) {
        console.select("k");
        console.open("Ctrl+R");
    }

private slots:
    void theDialogSaysWhatGoesWhereAndEnterCancels() {
        const TestTarget target;
        TestLedger ledger(target.settings());
        fail(ledger);
        const Console console(ledger);
        openDialog(console);
        QVERIFY(console.text("explanation").contains("POST " + target.url()));
        QVERIFY(console.text("preview").contains("12345678901234567890"));
        console.press("Return");
        QVERIFY(!console.hasDialog());
        QCOMPARE(ledger.item("k").state, State::Failed);
    }

    void aDoubleClickSendsOnce() {
        const TestTarget target;
        TestLedger ledger(target.settings());
        fail(ledger);
        const Console console(ledger);
        console.select("k");
        QTest::mouseDClick(console.window().windowHandle(), Qt::LeftButton, {},
                           console.the("rerunButton")->mapTo(&console.window(), QPoint(9, 9)));
        QWidget* send = console.the("confirmButton");
        for (int i = 0; i < 3; ++i) {
            QTest::mouseClick(send, Qt::LeftButton);
        }
        QTRY_VERIFY(console.messages().contains("Sent once, and done. Reference: PO-1."));
        QVERIFY(!console.hasDialog());
        QCOMPARE(target.count(), 1);
        QCOMPARE(target.deliveries().front().body, payload);
        QCOMPARE(ledger.call(ListDecisions{.subject = Subject::Item}).decisions.size(), 1U);
    }

    void aHeldEnterKeySendsOnce() {
        TestTarget target;
        target.script({{.status = 400}});
        SettingValues settings = target.settings();
        settings["target.not_done_on"] = "400";
        TestLedger ledger(settings);
        fail(ledger);
        const Console console(ledger);
        openDialog(console);
        QVERIFY(console.tabTo("confirmButton"));
        QTest::keyPress(console.front()->windowHandle(), Qt::Key_Return);
        const auto repeatKey = [&console] {
            QKeyEvent repeated(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier, "\r", true);
            QCoreApplication::sendEvent(console.front()->windowHandle(), &repeated);
            return console.messages().contains("It did not go through");
        };
        // The item fails again, so it could be re-run again, with the key still down.
        QTRY_VERIFY(repeatKey());
        for (int i = 0; i < 20; ++i) {
            QVERIFY(repeatKey());
        }
        QVERIFY(!console.hasDialog());
        QCOMPARE(ledger.item("k").attempts, 2);
        QCOMPARE(target.count(), 1);
    }

    void ofTwoConsolesTheLoserIsToldWhoHasTheKey() {
        TestTarget target;
        target.script({{.conduct = Conduct::Hang}});
        TestLedger ledger(target.settings());
        fail(ledger);
        const Console first(ledger);
        const Console second(ledger, {.user = "operator-b"});
        openDialog(first);
        openDialog(second);
        first.press("Ctrl+Return");
        QTRY_COMPARE(target.count(), 1);
        second.press("Ctrl+Return");
        QTRY_VERIFY(second.messages().contains("operator-a has the key"));
        target.release();
        QTRY_COMPARE(ledger.item("k").state, State::Done);
        QCOMPARE(target.count(), 1);
    }

    void anAutomationThatGetsThereFirstIsNamed() {
        const TestTarget target;
        TestLedger ledger(target.settings());
        fail(ledger);
        const Console console(ledger);
        openDialog(console);
        QVERIFY(ledger.call(ClaimKey{.flow = "orders", .key = Key::parse("k")}, actor("night-job", Role::Automation))
                    .proceed);
        console.press("Ctrl+Return");
        QTRY_VERIFY(console.messages().contains("night-job has the key"));
        QCOMPARE(target.count(), 0);
    }

    void anUncertainItemNeedsItsVerdictFirst() {
        const TestTarget target;
        TestLedger ledger(target.settings());
        fail(ledger, ReportResult::Unknown);
        const Console console(ledger);
        openDialog(console);
        QVERIFY(!console.the("confirmButton")->isEnabled());
        console.click("notHappenedChoice");
        QVERIFY(!console.the("confirmButton")->isEnabled());
        console.click("happenedChoice");
        QCOMPARE(console.text("confirmButton"), "Record that it happened");
        console.click("confirmButton");
        QTRY_COMPARE(ledger.item("k").settledAs, Settlement::Confirmed);
        QCOMPARE(target.count(), 0);
    }

    void withNoTargetItWaitsForTheAutomation() {
        TestLedger ledger;
        fail(ledger);
        const Console console(ledger);
        openDialog(console);
        QVERIFY(console.text("explanation").contains("Nothing will be sent"));
        console.press("Ctrl+Return");
        QTRY_VERIFY(console.messages().contains("next claim will be granted"));
        QCOMPARE(ledger.item("k").state, State::Received);
    }

    void aHandoffPokesOnceAndIsNotDone() {
        const TestTarget automation;
        TestLedger ledger(automation.settings("handoff"));
        fail(ledger);
        const Console console(ledger);
        openDialog(console);
        console.press("Ctrl+Return");
        QTRY_VERIFY(console.messages().contains("Handed to the automation"));
        QCOMPARE(ledger.item("k").state, State::Received);
        ledger.advance(6min);
        QTRY_COMPARE(console.text("state"), "Needs review");
        QCOMPARE(automation.count(), 1);
    }

    void aCommandGetsThePayloadAndNoShell() {
        TestLedger ledger;
        const QString file = ledger.file("a b; $HOME");
        ledger.set({{"target.mode", "direct"}, {"target.command", toJson(QStringList{"tee", file})}});
        fail(ledger);
        const Console console(ledger);
        openDialog(console);
        QVERIFY(console.text("explanation").contains("tee \"" + file));
        console.press("Ctrl+Return");
        QTRY_COMPARE(ledger.item("k").state, State::Done);
        QCOMPARE(readFile(file), payload);
    }

    void openingALedgerSendsNothingUntilAsked() {
        ONCEBOOK_NEEDS_NO_SERVICE();
        const TestTarget target;
        TestLedger ledger(target.settings());
        fail(ledger);
        ledger.decide(Action::Rerun, "k");
        const Console console(ledger);
        openDialog(console);
        QCOMPARE(target.count(), 0);
        console.press("Ctrl+Return");
        QTRY_COMPARE(ledger.item("k").state, State::Done);
        QCOMPARE(target.count(), 1);
    }

    void aDisabledReRunSaysWhy() {
        TestLedger ledger;
        fail(ledger);
        const Console console(ledger);
        console.select("k");
        QVERIFY(console.the("rerunButton")->isEnabled());
        ledger.call(PauseFlow{.name = "orders"});
        QTRY_COMPARE(console.text("whyNot"), "Cannot be re-run. The flow is paused.");
        QVERIFY(!console.the("rerunButton")->isEnabled());
        ledger.decide(Action::Hold, "k", actor("operator-b"));
        QTRY_VERIFY(console.text("whyNot").contains("operator-b has taken this item"));
        QVERIFY(console.action(Action::Dismiss)->text().contains("operator-b"));
    }
};

ONCEBOOK_SUITE(RerunTest);

} // namespace oncebook::test

#include "rerun_test.moc"
