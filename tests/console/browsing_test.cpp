#include "console/items/item_rows_model.h"
#include "console_driver.h"
#include "support/program.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>

namespace oncebook::test {

class BrowsingTest : public QObject {
    Q_OBJECT

    static QStringList numbered(int from, int count) {
        QStringList keys;
        for (int i = from; i < from + count; ++i) {
            keys << QString::asprintf("k%05d", i);
        }
        return keys;
    }

    static void chooseFromMenu(const QString& start) {
        const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(start)) {
                Console::click(QApplication::activePopupWidget(), menu->actionGeometry(action).center());
                return;
            }
        }
        QFAIL(qPrintable("No menu entry starts with " + start));
    }

private slots:
    void changesByAnotherProcessAndByTheClockAppear() {
        std::atomic<Duration> later{};
        const TestLedger ledger({}, Time::Real);
        const Console console(ledger, {.clock = [&later] { return systemTime() + later.load(); }});
        console.press("Ctrl+2");
        QTRY_COMPARE(console.the<console::PlainTable>("table")->emptyText(), "The ledger is empty");
        QCOMPARE(runProgram(ledger.path(), {"claim", "orders", "k"}).code, 0);
        QTRY_COMPARE(console.the<console::PlainTable>("table")->emptyText(), "All clear");
        later = 6min;
        QTRY_COMPARE(console.keys(), QStringList{"k"});
        const auto* sidebar = console.the<QListWidget>("sidebar");
        QTRY_COMPARE(sidebar->currentItem()->data(Qt::AccessibleTextRole).toString(), "Stuck, 1");
    }

    void theWindowSlidesOverEveryRowOnceAndStaysBounded() {
        TestLedger ledger;
        ledger.announce("b", numbered(0, 1500));
        const Console console(ledger);
        console.press("Ctrl+7");
        auto* table = console.the<QTableView>("table");
        const QAbstractItemModelTester tester(table->model());
        QTRY_COMPARE(console.text("key"), "k01499");
        const auto currentKey = [table] { return table->currentIndex().siblingAtColumn(1).data().toString(); };
        for (int presses = 0; presses < 1000 && currentKey() != "k00000"; ++presses) {
            console.press("PgDown");
            const QStringList shown = console.keys();
            QVERIFY(shown.size() <= 1000);
            QCOMPARE(shown.first().mid(1).toInt() - shown.last().mid(1).toInt() + 1, shown.size());
        }
        QCOMPARE(currentKey(), "k00000");
        console.press("Home");
        QTRY_COMPARE(currentKey(), "k01499");
        console.press("End");
        QTRY_COMPARE(currentKey(), "k00000");
        const QString top = table->indexAt({200, 5}).data().toString();
        table->verticalScrollBar()->setValue(10);
        const QString scrolledTo = table->indexAt({200, 5}).data().toString();
        QVERIFY(scrolledTo != top);
        QTRY_COMPARE(console.keys().size(), 200);
        QCOMPARE(table->indexAt({200, 5}).data().toString(), scrolledTo);
    }

    void aRefreshMovesNeitherTheSelectionNorTheRowUnderThePointer() {
        TestLedger ledger;
        ledger.announce("b", numbered(0, 6));
        const Console console(ledger);
        console.filter("-state:dismissed");
        QTRY_COMPARE(console.text("key"), "k00005");
        console.press("Down");
        console.hoverCell("table", 3);
        ledger.announce("b", {"new"});
        for (const char* key : {"k00005", "k00002", "k00001"}) {
            ledger.decide(Action::Dismiss, key);
        }

        // Only the row below both of them goes.
        QTRY_COMPARE(console.keys(), (QStringList{"k00005", "k00004", "k00003", "k00002", "k00000"}));
        QTRY_COMPARE(console.column("table", 0).first(), "Dismissed");
        QCOMPARE(console.text("key"), "k00004");
        QTRY_VERIFY(console.find("catchUpButton") != nullptr);
        console.press("F5");
        QTRY_COMPARE(console.keys(), (QStringList{"new", "k00004", "k00003", "k00000"}));
    }

    void aHeadingSortsBothWays() {
        TestLedger ledger;
        ledger.announce("b", {"b", "c", "a"});
        const Console console(ledger);
        console.press("Ctrl+7");
        const QHeaderView* header = console.the<QTableView>("table")->horizontalHeader();
        const QPoint keyHeading(header->sectionViewportPosition(1) + 30, 10);
        Console::click(header->viewport(), keyHeading);
        QTRY_COMPARE(console.keys(), (QStringList{"a", "b", "c"}));
        Console::click(header->viewport(), keyHeading);
        QTRY_COMPARE(console.keys(), (QStringList{"c", "b", "a"}));
    }

    void awkwardKeysStayExactAndStayText() {
        const QStringList keys{
            "a/b", "a%2Fb", "x'\"y", "주문:4821", "Заказ (1)", "A", "a", "1970670598291982290", "<b>&amp;</b>", "=1+1"};
        TestLedger ledger;
        for (const QString& key : keys) {
            ledger.attempt(key, {.result = ReportResult::Unknown, .error = "<img src=x> 63MB < 10MB"});
        }
        const Console console(ledger);
        for (const QString& key : keys) {
            console.select(key);
            QVERIFY(console.text("timeline").contains("<img src=x> 63MB < 10MB"));
            QTextDocument tip;
            tip.setHtml(console.the<QTableView>("table")->model()->index(0, 1).data(Qt::ToolTipRole).toString());
            QCOMPARE(tip.toPlainText(), key);
        }
        console.press("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text().section(u'\t', 0, 2), "Needs review\t'=1+1\torders");
    }

    void theFilterBarCompletesAndPointsAtMistakes() {
        TestLedger ledger;
        ledger.announce("b", numbered(0, 3));
        ledger.attempt("bad", {.result = ReportResult::NotDone});
        const Console console(ledger);
        console.press("Ctrl+F");
        console.type("sta");
        console.press("Tab");
        console.type("fa");
        console.press("Down,Return");
        QCOMPARE(console.text("filter"), "state:failed");
        QTRY_COMPARE(console.keys(), QStringList{"bad"});
        QCOMPARE(console.text("stateChoice"), "Failed");

        console.filter("stat:done");
        QVERIFY(console.messages().contains("There is no field “stat”"));
        console.filter("flow:ordrs");
        QVERIFY(console.messages().contains("There is no flow named “ordrs”"));

        QGuiApplication::clipboard()->setText("k00000\r\nk00002\r\n");
        console.press("Ctrl+F,Ctrl+V,Return");
        QCOMPARE(console.text("filter"), "key:k00000,k00002");
        QTRY_COMPARE(console.keys(), (QStringList{"k00002", "k00000"}));
        QCOMPARE(console.messages(), QString());
        console.press("Ctrl+A,Ctrl+C,Ctrl+F,Ctrl+V,Return");
        QCOMPARE(console.text("filter"), "key:k00002,k00000");
    }

    void aFilterCanBeMadeWithoutTyping() {
        TestLedger ledger;
        for (const QString& key : QStringList{"a1", "a2"}) {
            ledger.attempt(key, {.result = ReportResult::NotDone, .error = "order " + key + " has no stock"});
        }
        ledger.attempt("b1", {.result = ReportResult::NotDone, .error = "bad address"});
        ledger.attempt("c1", {.result = ReportResult::Done});
        const Console console(ledger);
        console.press("Ctrl+7");
        QTRY_COMPARE(console.keys().size(), 4);
        console.clickCell("table", 0, 0, Qt::RightButton);
        chooseFromMenu("Hide state:done");
        QTRY_COMPARE(console.keys(), (QStringList{"b1", "a2", "a1"}));
        console.click("causesButton");
        QTRY_COMPARE(console.column("causes", 1), (QStringList{"order # has no stock", "bad address"}));
        console.clickCell("causes", 0, 1);
        QTRY_COMPARE(console.keys(), (QStringList{"a2", "a1"}));
        QVERIFY(console.tabTo("flowChoice"));
        console.press("Down");
        QVERIFY(console.text("filter").endsWith("flow:orders"));
    }

    void columnsAndViewsAreRemembered() {
        TestLedger ledger;
        ledger.claim("k", {.payload = json(R"({"to":{"city":"서울"}})")});
        {
            const Console console(ledger);
            console.filter("서울");
            QTRY_COMPARE(console.keys(), QStringList{"k"});
            console.runCommand("Columns");
            QVERIFY(console.tabTo("field"));
            console.type("to.city");
            console.press("Return");
            console.runCommand("Save this view");
            console.type("Seoul & co");
            console.press("Return");
        }
        const Console console(ledger);
        console.runCommand("Seoul");
        QTRY_COMPARE(console.column("table", 6), QStringList{"서울"});
        QCOMPARE(console.text("filter"), "서울");
        console.runCommand("Reset the layout");
        QCOMPARE(console.the<QTableView>("table")->model()->columnCount(), 6);
    }

    void theDetailPaneShowsDifferencesAndRelatives() {
        TestLedger ledger(SettingValues{{"run_url", "https://runs.example/{run}"}});
        ledger.addFlow("messages");
        ledger.announce("night", {"other"});
        ledger.attempt("k", {.result = ReportResult::Done},
                       {.payload = json(R"({"n":12345678901234567890,"same":1})"), .run = "77", .batch = "night"});
        ledger.claim("k", {.payload = json(R"({"n":12345678901234567891,"same":1})")});
        ledger.call(ClaimKey{.flow = "messages", .key = Key::parse("k")});
        const Console console(ledger);
        console.press("Ctrl+5");
        QTRY_COMPARE(console.text("changes").simplified(),
                     "Field On record New n 12345678901234567890 12345678901234567891");
        console.press("Return,Right");
        for (const QString& part : QStringList{"1 item in this run", "Open the run at runs.example",
                                               "2 expected: 1 done, 1 not started", "messages: Running"}) {
            QVERIFY2(console.text("facts").contains(part), qPrintable(part));
        }
    }

    void everyFigureOfTheOverviewOpensItsRows() {
        TestLedger ledger;
        ledger.attempt("bad", {.result = ReportResult::NotDone});
        ledger.attempt("good", {.result = ReportResult::Done});
        const Console console(ledger);
        QVERIFY(console.tabTo("Failed: 1"));
        console.press("Space");
        QTRY_COMPARE(console.keys(), QStringList{"bad"});
        console.press("Ctrl+0");
        console.clickCell("flows", 0, 7);
        QTRY_COMPARE(console.keys(), (QStringList{"good", "bad"}));
        console.press("Ctrl+0");
        QWidget* chart = console.the("chart");
        Console::click(chart, {chart->width() - 8, chart->height() - 60});
        QTRY_COMPARE(console.keys(), QStringList{"good"});
    }
};

ONCEBOOK_SUITE(BrowsingTest);

} // namespace oncebook::test

#include "browsing_test.moc"
