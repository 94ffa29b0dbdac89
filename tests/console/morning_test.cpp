#include "console_driver.h"
#include "ledger/requests/incidents.h"
#include "support/program.h"
#include "support/test_target.h"
#include "support/workbook.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QStringEncoder>

namespace oncebook::test {

/// Whole jobs, as an operator does them.
class MorningTest : public QObject {
    Q_OBJECT

    static QString order(int number) { return QString("SO-%1").arg(1000 + number); }

    /// 400 are announced and 212 are done. The worker dies with three in the air.
    static void stopHalfWay(TestLedger& ledger) {
        AnnounceItems receipt{.flow = ledger.flow, .batch = "night"};
        ClaimKeys claims;
        for (int i = 0; i < 400; ++i) {
            receipt.items.push_back({.key = Key::parse(order(i)),
                                     .payload = json(R"({"n":)" + QByteArray::number(i) + '}'),
                                     .money = {Amount::parse("10.25"), "USD"}});
            if (i < 215) {
                claims.claims.push_back({.flow = ledger.flow, .key = Key::parse(order(i))});
            }
        }
        ledger.call(receipt);
        ReportAttempts reports;
        for (const ClaimResult& claim : ledger.call(claims).results) {
            reports.reports.push_back({*claim.ticket, {.result = ReportResult::Done}});
        }
        reports.reports.resize(212);
        ledger.call(reports);
    }

    /// Saved three hours later. It has the first 215, but the second of the three in the air was cancelled.
    static QString writeSuppliersExport(const TestLedger& ledger, bool korean) {
        std::vector<QStringList> rows{{"발주 내역"}, {}, {"발주번호", "주문번호", "금액", "상태"}};
        QString text = "Выгрузка заказов\r\n\r\nНаш номер;Ваш номер;Сумма;Статус\r\n";
        for (int i = 0; i < 215; ++i) {
            rows.push_back({QString("PO-%1").arg(i), order(i), "#10.25", i == 213 ? "취소" : "접수"});
            text += QString("PO-%1;%2;10,25;%3\r\n").arg(QString::number(i), order(i), i == 213 ? "Отменён" : "Принят");
        }
        QFile file(ledger.file(korean ? "발주.xlsx" : "заказы.csv"));
        if (korean) {
            writeWorkbook(file.fileName(), {{"발주", rows}});
        } else {
            writeFile(file.fileName(), QStringEncoder("windows-1251").encode(text));
        }
        file.open(QIODevice::Append);
        file.setFileTime(QDateTime::currentDateTime().addSecs(qint64{3} * 3600), QFile::FileModificationTime);
        return file.fileName();
    }

    static void confirmHappened(const Console& console, const QString& key) {
        QTRY_COMPARE(console.text("key"), key);
        console.open("Ctrl+Y");
        console.type("PO-" + key);
        console.press("Return");
        QTRY_VERIFY(!console.keys().contains(key) && !console.hasDialog());
    }

private slots:
    void fourHundredOrdersAreFinishedByKeyboardAlone() {
        const TestTarget supplier;
        TestLedger ledger(supplier.settings(), Time::Real);
        stopHalfWay(ledger);
        const Console console(ledger, {.clock = [] { return systemTime() + 3h; }});
        QTRY_COMPARE(console.text("headline"), "188 items need a person");
        QTRY_VERIFY(console.text("watch").contains("400 expected: 212 done, 3 unknown, 185 not started"));

        // The supplier's portal shows the first and the third.
        console.press("Ctrl+8");
        QTRY_COMPARE(console.text("sentence"), "400 expected: 212 done, 3 unknown, 185 not started");
        QVERIFY(console.tabTo("Unknown: 3"));
        console.press("Return");
        confirmHappened(console, order(212));
        QTRY_COMPARE(console.text("key"), order(213));
        console.open("Ctrl+R");
        console.press("Down,Space,Tab,Space,Ctrl+Return");
        confirmHappened(console, order(214));
        QTRY_COMPARE(ledger.item(order(213)).state, State::Done);

        console.press("Ctrl+8");
        QTRY_COMPARE(console.text("sentence"), "400 expected: 215 done, 185 not started");
        console.open("Ctrl+Shift+R");
        QTRY_COMPARE(console.text("confirmButton"), "Send 185 items");
        for (const QString& part : QStringList{"1,896.25 USD", supplier.url(), "215 · Already done"}) {
            QVERIFY2(console.text("preview").contains(part), qPrintable(part));
        }
        QVERIFY(console.tabTo("pace"));
        console.type("60000");
        QVERIFY(console.tabTo("trialButton"));
        console.press("Return");
        QTRY_COMPARE(console.text("name"), "Re-run · Stopped · 1 of 185");
        QCOMPARE(supplier.count(), 2);
        console.press("Ctrl+Shift+R");
        QTRY_COMPARE_WITH_TIMEOUT(console.text("name"), "Re-run · Finished · 185 of 185", 60'000);

        console.press("Ctrl+0");
        QTRY_COMPARE(console.text("headline"), "Nothing needs a person right now");
        for (int i = 0; i < 400; ++i) {
            QCOMPARE(supplier.count(order(i)), i == 213 || i >= 215 ? 1 : 0);
        }
        QCOMPARE(ledger.keys("state:done").size(), 400);
        QVERIFY(ledger.call(ListIncidents{.kind = IncidentKind::Escaped}).incidents.empty());
        QCOMPARE(ledger.faults(), QStringList());
    }

    void fourHundredOrdersAreFinishedFromTheSuppliersExport_data() {
        QTest::addColumn<bool>("korean");
        QTest::newRow("Korean workbook") << true;
        QTest::newRow("Russian CSV") << false;
    }

    void fourHundredOrdersAreFinishedFromTheSuppliersExport() {
        QFETCH(const bool, korean);
        const TestTarget supplier;
        TestLedger ledger(supplier.settings(), Time::Real);
        stopHalfWay(ledger);
        const QString path = writeSuppliersExport(ledger, korean);
        const Console console(ledger, {.clock = [] { return systemTime() + 3h; }});
        console.chooseSheet("Reconcile", path);
        if (!korean) {
            QVERIFY(console.messages().contains("windows-1251"));
            QVERIFY(console.tabTo("encoding"));
            console.press("Down,Down");
            QTRY_VERIFY(console.the("nextButton")->isEnabled());
        }
        console.chooseInRow("columns", 1, "Key");
        console.chooseInRow("columns", 0, "Reference");
        console.clickCell("columns", 3, 0);
        console.chooseInRow("values", 1, "Left out");
        console.click("nextButton");
        QTRY_COMPARE(console.column("buckets", 1).join(u' '), "2 0 1 0 0 0 0");
        console.the<QDateTimeEdit>("from")->setDateTime(QDateTime::currentDateTime().addDays(-1));
        console.click("covers");
        QTRY_COMPARE(console.column("buckets", 1).join(u' '), "2 1 0 0 0 0 0");
        console.click("applyButton");
        QTRY_COMPARE(console.column("findings", 0), QStringList{order(213)});
        QVERIFY(!console.the("applyButton")->isEnabled());
        console.click("confirmation");
        console.click("applyButton");
        QTRY_COMPARE(console.column("buckets", 1).join(u' '), "0 0 0 0 0 0 0");
        console.click("closeButton");
        QTRY_VERIFY(!console.hasDialog());

        console.press("Ctrl+8");
        QTRY_VERIFY(console.text("sentence").startsWith("400 expected: 214 done"));
        console.open("Ctrl+Shift+R");
        QTRY_COMPARE(console.text("confirmButton"), "Send 186 items");
        QVERIFY(console.tabTo("pace"));
        console.type("60000");
        console.press("Ctrl+Return");
        QTRY_COMPARE_WITH_TIMEOUT(ledger.keys("state:done").size(), 400, 60'000);
        for (int i = 0; i < 400; ++i) {
            QCOMPARE(supplier.count(order(i)), i == 213 || i >= 215 ? 1 : 0);
        }
        QCOMPARE(ledger.item(order(214)).externalId, "PO-214");
        QCOMPARE(ledger.faults(), QStringList());
    }

    void aLostReplyIsSettledInTheWindowAndTheScriptRunsAgain() {
        TestTarget supplier;
        supplier.script({{}, {.conduct = Conduct::Close}});
        TestLedger ledger({}, Time::Real);
        // As under `set -e`, the script stops at the first order that is not done.
        const auto runScript = [&] {
            int code = 0;
            for (int i = 1; i <= 3 && code == 0; ++i) {
                code = runProgram(ledger.path(), {"run", "orders", order(i), "--", "curl", "-fsS", "--noproxy", "*",
                                                  "-d", order(i), supplier.url()})
                           .code;
            }
            return code;
        };
        QCOMPARE(runScript(), 12);
        QCOMPARE(runScript(), 12);

        const Console console(ledger);
        const auto* sidebar = console.the<QListWidget>("sidebar");
        Console::click(sidebar->viewport(),
                       sidebar->visualItemRect(sidebar->findItems("Needs review", Qt::MatchExactly).first()).center());
        QTRY_COMPARE(console.keys(), QStringList{order(2)});
        QTRY_VERIFY(console.text("happened").contains("Empty reply from server"));
        console.click("suggestedButton");
        console.click("confirmButton");
        QTRY_COMPARE(console.keys(), QStringList());

        QCOMPARE(runScript(), 0);
        for (int i = 1; i <= 3; ++i) {
            QCOMPARE(supplier.count(order(i)), 1);
        }
    }

    void aNewcomerReRunsADemoOrderAndSeesItArriveOnce() {
        const QTemporaryDir folder;
        const Console console(folder.filePath("none.db"), {});
        QCOMPARE(console.messages(), QString());
        console.click("demoButton");
        QTRY_VERIFY_WITH_TIMEOUT(console.find("headline") != nullptr, 120'000);
        QVERIFY(!QFile::exists(folder.filePath("none.db")));
        console.select("SO-4801");
        console.click("rerunButton");
        console.click("confirmButton");
        QTRY_VERIFY(console.messages().contains("Sent once, and done."));
        console.runCommand("pretend");
        console.type("SO-4801");
        QTRY_COMPARE(console.column("orders", 2), QStringList{"Once"});
    }

    void aFileThatIsNoLedgerIsNamedOnTheWelcomePage() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("notes.db"), "not a ledger");
        const Console console(folder.filePath("notes.db"), {});
        QVERIFY(console.messages().contains("notes.db is not an Oncebook ledger"));
        console.click("createButton");
        QTRY_VERIFY(console.messages().contains("exists already"));
        QCOMPARE(readFile(folder.filePath("notes.db")), "not a ledger");
    }
};

ONCEBOOK_SUITE(MorningTest);

} // namespace oncebook::test

#include "morning_test.moc"
