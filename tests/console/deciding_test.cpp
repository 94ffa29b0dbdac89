#include "console_driver.h"
#include "ledger/requests/bulks.h"
#include "ledger/requests/flows.h"
#include "support/test_target.h"

namespace oncebook::test {

class DecidingTest : public QObject {
    Q_OBJECT

    static void failAll(TestLedger& ledger, const QStringList& keys) {
        for (const QString& key : keys) {
            ledger.attempt(key, {.result = ReportResult::NotDone, .error = "no stock for " + key});
        }
    }

private slots:
    void everyDecision_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("result");
        QTest::newRow("hold") << "not_done" << "I am on it" << "On hold";
        QTest::newRow("release") << "held" << "Release" << "Failed";
        QTest::newRow("handled") << "held" << "Mark as handled" << "Done by hand";
        QTest::newRow("happened") << "unknown" << "It happened" << "Done";
        QTest::newRow("not_happened") << "unknown" << "It did not" << "Failed";
        QTest::newRow("dismiss") << "not_done" << "Dismiss" << "Dismissed";
        QTest::newRow("accept_change") << "changed" << "Accept change" << "Not started";
        QTest::newRow("ignore_change") << "changed" << "Ignore" << "Done";
        QTest::newRow("note") << "done" << "Add a note" << "Done";
        QTest::newRow("assign") << "unknown" << "Assign" << "Needs review";
        QTest::newRow("reopen") << "done" << "Reopen" << "Needs review";
        QTest::newRow("repeat") << "done" << "Do it again" << "Not started";
    }

    void everyDecision() {
        QFETCH(const QString, start);
        QFETCH(const QString, command);
        QFETCH(const QString, result);
        TestLedger ledger;
        ledger.attempt("k",
                       {.result = enumNamed<ReportResult>(start).value_or(start == "held" ? ReportResult::NotDone
                                                                                          : ReportResult::Done)},
                       {.payload = json("[1]")});
        if (start == "held") {
            ledger.decide(Action::Hold, "k", actor("operator-a"));
        }
        if (start == "changed") {
            ledger.claim("k", {.payload = json("[2]")});
        }
        const Console console(ledger);
        console.select("k");
        console.runCommand(command);
        if (command != "I am on it") {
            console.the("reason");
            if (console.find("confirmation") != nullptr) {
                QVERIFY(!console.the("confirmButton")->isEnabled());
                console.click("confirmation");
            }
            QVERIFY(console.tabTo("reason"));
            console.press("Ctrl+A");
            console.type("because");
            console.click("confirmButton");
        }
        QTRY_VERIFY(console.messages().contains("is recorded"));
        QTRY_COMPARE(console.text("state"), result);
        const DecisionRecord logged = ledger.call(ListDecisions{}).decisions.front();
        QCOMPARE(logged.action.text(), QTest::currentDataTag());
        QCOMPARE(logged.actor, "operator-a");
        console.press("Ctrl+L");
        QTRY_COMPARE(console.column("table", 6).value(0), logged.note);
    }

    void aKeyNeverSeenIsTakenAndHandledWithAWarningAboutNearOnes() {
        TestLedger ledger;
        failAll(ledger, {"SO-4821"});
        const Console console(ledger);
        console.open("Ctrl+Shift+H");
        QVERIFY(console.tabTo("key"));
        console.type("so 4821");
        QTRY_COMPARE(console.column("near", 0), QStringList{"SO-4821"});
        QVERIFY(console.messages().contains("similar"));
        console.press("Ctrl+A");
        console.type("SO-undefined");
        QVERIFY(console.messages().contains("template"));
        QVERIFY(!console.the("confirmButton")->isEnabled());
        console.press("Ctrl+A");
        console.type("SO-9000");
        QTRY_VERIFY(console.the("confirmButton")->isEnabled());
        console.press("Return");
        QTRY_COMPARE(console.text("state"), "On hold");
        QCOMPARE(ledger.claim("SO-9000").outcome, ClaimOutcome::NeedsReview);

        console.open("Ctrl+H");
        console.type("PHONE-7");
        console.press("Return");
        QTRY_COMPARE(console.text("state"), "Done by hand");
        QCOMPARE(ledger.claim("SO-9000").item.item.externalId, "PHONE-7");
    }

    void aBulkDecisionTouchesOnlyWhatItsPreviewFroze() {
        TestLedger ledger;
        failAll(ledger, {"a1", "a2", "a3", "a4"});
        const Console console(ledger);
        console.press("Ctrl+4");
        QTRY_COMPARE(console.text("key"), "a1");
        console.press("Shift+Down,Shift+Down");
        QTRY_COMPARE(console.text("selectionTitle"), "3 items selected");
        console.open("Ctrl+D");
        QTRY_COMPARE(console.text("confirmButton"), "Apply to 3 items");
        QVERIFY(ledger.claim("a2").proceed);
        console.press("Ctrl+Return");
        QTRY_COMPARE(ledger.keys("state:dismissed"), (QStringList{"a1", "a3"}));
        QTRY_VERIFY(console.text("name").contains("Finished"));
        QVERIFY(console.tabTo("Locked: 1"));
        console.press("Return");
        QTRY_COMPARE(console.keys(), QStringList{"a2"});
    }

    void selectAllMeansAllThatMatchNotOnlyTheRowsInTheWindow() {
        TestLedger ledger;
        QStringList keys;
        for (int i = 0; i < 1500; ++i) {
            keys << QString("k%1").arg(i);
        }
        ledger.announce("b", keys);
        const Console console(ledger);
        console.press("Ctrl+7");
        QTRY_COMPARE(console.text("count"), "1,500 items");
        console.press("Ctrl+A");
        QTRY_COMPARE(console.text("selectionTitle"), "1,500 items selected");
        console.open("Ctrl+D");
        QTRY_COMPARE(console.text("confirmButton"), "Apply to 1,500 items");
        console.press("Return");
        QVERIFY(!console.hasDialog());
        QCOMPARE(ledger.keys("state:dismissed"), QStringList());
    }

    void aBulkReRunCanBeStoppedAndSurvivesARestart() {
        ONCEBOOK_NEEDS_NO_SERVICE();
        const TestTarget target;
        TestLedger ledger(target.settings());
        ledger.announce("b", {"a1", "a2", "a3"});
        {
            const Console console(ledger);
            console.press("Ctrl+8");
            console.click("resumeButton");
            QTRY_COMPARE(console.text("confirmButton"), "Send 3 items");
            console.click("confirmButton");
            // The clock stands still, so the pace lets only the first one go.
            QTRY_COMPARE(console.text("name"), "Re-run · Under way · 1 of 3");
            console.click("stopButton");
            QTRY_COMPARE(console.text("name"), "Re-run · Stopped · 1 of 3");
            console.click("continueButton");
            QTRY_COMPARE(console.text("name"), "Re-run · Under way · 1 of 3");
        }
        ledger.advance(1min);
        const Console console(ledger);
        console.press("Ctrl+9");
        QTRY_COMPARE(console.text("name"), "Re-run · Interrupted · 1 of 3");
        QVERIFY(ledger.call(ListBulks{}).bulks.front().interrupted);
        QCOMPARE(target.count(), 1);
        console.click("continueButton");
        QTRY_COMPARE(target.count(), 2);
        ledger.advance(1min);
        QTRY_COMPARE(console.text("name"), "Re-run · Finished · 3 of 3");
        QCOMPARE(target.count(), 3);
    }

    void twoPeopleEditingAFlowCannotOverwriteEachOther() {
        TestLedger ledger;
        const Console console(ledger);
        const auto setting = [&ledger](const char* name) {
            return ledger.call(ListFlows{}).flows.front().settings.at(name);
        };
        console.runCommand("Flows");
        QVERIFY(console.tabTo("lease"));
        console.type("30s");
        ledger.set({{"lease", "9m"}, {"max_attempts", "2"}});
        QTRY_COMPARE(console.text("max_attempts"), "2");
        QCOMPARE(console.text("lease"), "30s");
        console.runCommand("dark");
        QTRY_VERIFY(console.messages().contains("Save or discard"));
        QCOMPARE(console.text("lease"), "30s");
        console.press("Ctrl+S");
        QTRY_VERIFY(console.messages().contains("admin-a has set lease to “9m”"));
        QCOMPARE(setting("lease"), "9m");
        console.press("Ctrl+S");
        QTRY_COMPARE(setting("lease"), "30s");

        ledger.set({{"start_within", "2h"}});
        QVERIFY(console.tabTo("qt_tabwidget_tabbar"));
        console.press("Right");
        QTRY_COMPARE(console.column("history", 3).mid(0, 2), (QStringList{"start_within: 1h → 2h", "lease: 9m → 30s"}));
        console.clickCell("history", 1, 1);
        console.click("revertButton");
        QTRY_COMPARE(setting("lease"), "9m");
        QCOMPARE(setting("start_within"), "2h");
    }

    void aFlowIsAddedAndPaused() {
        const TestLedger ledger;
        const Console console(ledger);
        console.runCommand("Flows");
        console.click("addButton");
        console.type("two words");
        console.press("Return");
        QTRY_VERIFY(console.messages().contains("A flow's name"));
        console.press("Ctrl+A");
        console.type("refund");
        console.press("Return");
        QTRY_VERIFY(!console.hasDialog() && console.text("name") == "refund");
        console.click("pauseButton");
        console.type("the bank is down");
        console.press("Return");
        QTRY_COMPARE(console.column("flows", 0), (QStringList{"orders", "refund (paused)"}));
    }
};

ONCEBOOK_SUITE(DecidingTest);

} // namespace oncebook::test

#include "deciding_test.moc"
