#include "console/look/setting_captions.h"
#include "console_driver.h"
#include "core/channel.h"
#include "ledger/requests/tokens.h"

namespace oncebook::test {

class AdminTest : public QObject {
    Q_OBJECT

private slots:
    void everySettingHasACaption() {
        for (const Setting& each : allSettings()) {
            QVERIFY2(!console::settingCaption(each.name).isEmpty(), qPrintable(each.name));
        }
        for (const ChannelSetting& each : channelSettings()) {
            QVERIFY2(!console::settingCaption(each.name).isEmpty(), qPrintable(each.name));
        }
    }

    void aTokenIsMadeAndRevoked() {
        TestLedger ledger;
        const Console console(ledger);
        console.runCommand("Tokens");
        console.click("addButton");
        console.type("a-contractor");
        console.press("Tab,Down,Tab,Down,Tab,Space,Ctrl+Return");
        QTRY_VERIFY(console.text("secret").startsWith("ob_"));
        const Bearer token{console.text("secret")};
        console.press("Esc");
        QCOMPARE(ledger.call(WhoAmI{}, token), (Actor{"a-contractor", Role::Viewer, false, {"orders"}}));
        QCOMPARE(*ledger.call(ListTokens{}).tokens.at(0).expiresAt, ledger.now() + (7 * 24h));

        QTRY_VERIFY(!console.hasDialog() && console.column("table", 0).value(0) == u"a-contractor");
        console.clickCell("table", 0, 0);
        console.click("revokeButton");
        console.type("a-contractor");
        console.press("Return");
        QTRY_COMPARE(problemOf([&] { return ledger.call(WhoAmI{}, token); }), "unauthorized");
    }

    void aBackupIsMadeAndRestoredPaused() {
        TestLedger ledger;
        ledger.attempt("SO-1", {ReportResult::Done});
        const Console console(ledger);
        console.runCommand("Back up");
        console.saveAs(ledger.file("backup.db"));
        QTRY_VERIFY(console.messages().contains("written and verified"));
        console.runCommand("Restore a backup");
        console.saveAs(ledger.file("backup.db"));
        QTRY_COMPARE(console.front()->windowTitle(), "Restore it as");
        console.saveAs(ledger.file("restored.db"));
        QTRY_VERIFY(console.messages().contains("This ledger is a backup"));
        QVERIFY(console.window().session()->flow("orders")->paused);
    }

    void erasingAndClearingSayWhatTheyDo() {
        TestLedger ledger;
        ledger.attempt("SO-1", {ReportResult::Done}, {.payload = json("1"), .money = {Amount::parse("1200"), "KRW"}});
        const Console console(ledger);
        console.select("SO-1");
        console.runCommand("Erase the payload");
        console.type("The customer asked");
        console.press("Ctrl+Return");
        QTRY_VERIFY(!console.hasDialog());
        QVERIFY(ledger.detail("SO-1").payload.isEmpty());

        console.runCommand("Flows");
        console.click("clearButton");
        QTRY_VERIFY(console.messages().contains("asked for: 1. They are worth 1,200 KRW."));
        console.type("Going live");
        console.press("Tab");
        console.type("order");
        QVERIFY(!console.the("confirmButton")->isEnabled());
        console.type("s");
        console.press("Ctrl+Return");
        QTRY_COMPARE(ledger.keys({}), QStringList());
    }
};

ONCEBOOK_SUITE(AdminTest);

} // namespace oncebook::test

#include "admin_test.moc"
