#include "console_driver.h"

namespace oncebook::test {

class FileWizardsTest : public QObject {
    Q_OBJECT

private slots:
    void aHistoryIsMappedPreviewedAndImported() {
        TestLedger ledger;
        writeFile(ledger.file("history.csv"), "Order,Status\nSO-1,Shipped\nSO-2,Error\n,Error\n");
        const Console console(ledger);
        console.chooseSheet("Import", ledger.file("history.csv"));
        console.chooseInRow("columns", 0, "Key");
        console.clickCell("columns", 1, 0);
        console.chooseInRow("values", 0, "Done");
        console.click("nextButton");
        QTRY_COMPARE(console.column("rows", 0), (QStringList{"Needs review", "Done"}));
        QVERIFY(console.text("badRows").startsWith("Row 4, column “Order”"));
        QVERIFY(!console.the("importButton")->isEnabled());
        console.click("skip");
        QCOMPARE(ledger.keys(""), QStringList());
        console.click("importButton");
        QTRY_VERIFY(console.messages().contains("The file is imported."));
        QCOMPARE(ledger.keys("state:done"), QStringList{"SO-1"});
        QCOMPARE(ledger.keys("state:needs_review"), QStringList{"SO-2"});
    }

    void aDoubtfulKeyIsPointedOutInASampleAndInALiveFlow() {
        TestLedger ledger;
        ledger.claim("a@example.com");
        writeFile(ledger.file("sample.csv"), "key,order id\na@example.com,1\na@example.com,2\n");
        const Console console(ledger);
        console.runCommand("Flows");
        QTRY_VERIFY(console.messages().contains("mail addresses"));
        console.chooseSheet("Check a key", ledger.file("sample.csv"));
        console.click("nextButton");
        QTRY_VERIFY(console.text("findings").contains("a better key: order id"));
    }

    void theViewOnShowIsExported() {
        TestLedger ledger;
        ledger.announce("night", {"a", "b"});
        const Console console(ledger);
        console.select("b");
        console.runCommand("Export the list");
        console.saveAs(ledger.file("out.jsonl"));
        QTRY_VERIFY(console.messages().endsWith("1 row"));
        QCOMPARE(jsonAt(readFile(ledger.file("out.jsonl")), "key"), "b");
    }

    void theDecisionsOnShowAreExported() {
        TestLedger ledger;
        ledger.decide(Action::Handled, "apple");
        ledger.decide(Action::Handled, "pear");
        const Console console(ledger);
        console.press("Ctrl+L");
        QVERIFY(console.tabTo("search"));
        console.type("pear");
        console.runCommand("Export the decision");
        console.saveAs(ledger.file("out.jsonl"));
        QTRY_VERIFY(console.messages().endsWith("1 row"));
        QCOMPARE(jsonAt(readFile(ledger.file("out.jsonl")), "key"), "pear");
    }
};

ONCEBOOK_SUITE(FileWizardsTest);

} // namespace oncebook::test

#include "files_test.moc"
