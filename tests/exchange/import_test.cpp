#include "exchange/export.h"
#include "exchange/import.h"
#include "support/test_ledger.h"
#include "support/workbook.h"

#include <QStringEncoder>

namespace oncebook::test {

class ImportTest : public QObject {
    Q_OBJECT

    std::optional<TestLedger> m_book;

    ImportOptions optionsFor(const QByteArray& content, const Mapping& mapping = {}) {
        writeFile(m_book->file("in"), content);
        return {.path = m_book->file("in"), .mapping = mapping, .flow = "orders"};
    }
    ImportReport import(const ImportOptions& options) { return runImport(m_book->ledger(), options); }

private slots:
    void init() { m_book.emplace(); }
    void cleanup() { QCOMPARE(m_book->faults(), QStringList()); }

    void aFileAsItIsReallySaved_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("encoding");
        const QString clean = "key,state,amount\nЗаказ 1,done,1234.50\n007,failed,2.00\n";
        QTest::newRow("clean") << clean.toUtf8() << QString();
        QTest::newRow("windows-1251") << QByteArray(QStringEncoder("windows-1251").encode(clean)) << "windows-1251";
        QTest::newRow("utf-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(clean))
                                << QString();
        QTest::newRow("title") << QByteArray(
            "Orders, December\r\n\r\n KEY ;Status;Amount\r\nЗаказ 1;Success;1 234,50\r\n;;\r\n007;Error;2,00")
                               << QString();
        QTest::newRow("tabs") << QByteArray("key\tstate\tamount\rЗаказ 1\tdone\t1,234.50\r007\trunning\t2.00\r")
                              << QString();
        QTest::newRow("lines") << QByteArray(
            "{\"key\":\"Заказ 1\",\"state\":\"done\",\"amount\":1234.50}\n\n{\"state\":\"failed\",\"key\":\"007\"}")
                               << QString();
    }

    void aFileAsItIsReallySaved() {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, encoding);
        const ImportOptions options = optionsFor(content, {.encoding = encoding});
        QCOMPARE(previewImport(m_book->ledger(), options).outcomes[ImportOutcome::Added], 2);
        QCOMPARE(m_book->keys(""), QStringList());
        import(options);
        QCOMPARE(m_book->item("Заказ 1").money.amount.text(), "1234.50");
        QCOMPARE(m_book->claim("Заказ 1").outcome, ClaimOutcome::Duplicate);
        QCOMPARE(m_book->claim("007").outcome, ClaimOutcome::NeedsReview);
        QCOMPARE(import(options).outcomes[ImportOutcome::Unchanged], 2);
    }

    void aBadRowStopsEverythingUnlessItIsSkipped() {
        ImportOptions options = optionsFor("key,state\na,done\n1.23E+15,done\nb,shipped\n");
        QVERIFY(
            complaintOf([&] { return import(options); }).contains("Row 3, column “key”: A spreadsheet has rounded"));
        QCOMPARE(m_book->keys(""), QStringList());
        options.skipsBadRows = true;
        QCOMPARE(import(options).badRows.count, 2);
        QCOMPARE(m_book->keys(""), QStringList{"a"});
        options.mapping.stateWords["Shipped"] = ImportedAs::Done;
        QCOMPARE(import(options).outcomes[ImportOutcome::Added], 1);
    }

    void aBadDateAfterAnAmountIsOnlyABadRow() {
        const QByteArray content = "key,state,amount,created_at\n" + QByteArray("a,done,2.50,soon\n").repeated(100);
        QCOMPARE(previewImport(m_book->ledger(), optionsFor(content)).badRows.count, 100);
    }

    void anUnreadableFileSaysWhy() {
        QVERIFY(complaintOf([&] { return import(optionsFor("key,state\n\xC7\xE0,done\n")); }).contains("windows-1251"));
        QVERIFY(
            complaintOf([&] { return import(optionsFor("key,state\n\"a,done\nb,done\n")); }).contains("never closed"));
        QVERIFY(complaintOf([&] { return import(optionsFor("order,state\na,done\n")); }).contains("--key"));
        QVERIFY(complaintOf([&] { return import(optionsFor("PK\x03\x04 cut short")); }).contains("damaged"));
        QCOMPARE(m_book->keys(""), QStringList());
    }

    void nothingIsDowngradedAndACorrectionStands() {
        m_book->attempt("done", {ReportResult::Done});
        m_book->attempt("unknown", {ReportResult::Unknown});
        m_book->attempt("failed", {ReportResult::NotDone});
        const ImportOptions options =
            optionsFor("key,state\ndone,failed\nunknown,received\nfailed,done\nnew,running\n");
        import(options);
        QCOMPARE(m_book->keys("state:done"), (QStringList{"done", "failed"}));
        QCOMPARE(m_book->keys("state:needs_review"), (QStringList{"unknown", "new"}));
        QVERIFY(m_book->decide(Action::NotHappened, "new").applied());
        QCOMPARE(import(options).outcomes[ImportOutcome::Unchanged], 4);
        QCOMPARE(m_book->item("new").state, State::Failed);
    }

    void aWorkbookWithSeveralSheetsAndAKeyOfTwoColumns() {
        const QString path = m_book->file("in.xlsx");
        writeWorkbook(path, {{"메모", {{"x"}}},
                             {"주문", {{"12월 주문"}, {}, {"가게", "번호", "날짜"}, {"서울", "#4821", "#46381.75"}}}});
        ImportOptions options{.path = path,
                              .mapping = {.key = {"가게", "번호"},
                                          .columns = {{"created_at", "날짜"}},
                                          .allAs = ImportedAs::Handled,
                                          .zone = "Asia/Seoul"},
                              .flow = "orders"};
        QVERIFY(complaintOf([&] { return import(options); }).contains("메모, 주문"));
        options.mapping.sheet = "주문";
        options.mapping.save(m_book->file("mapping.json"));
        options.mapping = Mapping::load(m_book->file("mapping.json"));
        import(options);
        QCOMPARE(formatInstant(m_book->item("서울|4821").createdAt).left(16), "2026-12-25T09:00");
    }

    void aWorkbookThatUnzipsTooLargeIsRefused() {
        writeWorkbook(m_book->file("in.xlsx"), {{"a", {{"key", "state"}, {"a", "done"}}}});
        QByteArray bytes = readFile(m_book->file("in.xlsx"));
        // In the archive's directory, the highest byte of a file's size stands 19 before its name.
        bytes[bytes.lastIndexOf("xl/sharedStrings.xml") - 19] = 0x20;
        QCOMPARE(problemOf([&] { return import(optionsFor(bytes)); }), "too_large");
    }

    void anSqliteTable() {
        TestLedger other({}, Time::Manual, Way::File);
        other.attempt("a", {ReportResult::Done});
        import({.path = other.path(),
                .mapping = {.columns = {{"created_at", ""}, {"updated_at", ""}}, .sheet = "items"},
                .flow = "orders"});
        QCOMPARE(m_book->keys("state:done"), QStringList{"a"});
    }

    void ourExportsImportAgain_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("xlsx") << "out.xlsx";
        QTest::newRow("jsonl") << "out.jsonl";
    }

    void ourExportsImportAgain() {
        QFETCH(const QString, name);
        const QStringList keys{"007", "1970670598291982290", "=1+1", "주문:4821", "x'\"y", "a_x0041_"};
        const JsonText payload = json("{\"n\":12345678901234567890,\"t\":\"" + QByteArray(70'000, 'x') + "\"}");
        for (const QString& key : keys) {
            m_book->attempt(key, {.result = ReportResult::Done, .externalId = "0" + key},
                            {.payload = payload, .money = {Amount::parse("1.230"), "USD"}, .run = "r"});
        }
        const QString path = m_book->file(name);
        QCOMPARE(runExport(m_book->ledger(), {.target = {.path = path, .format = formatOfName(path)}}), keys.size());
        TestLedger copy;
        runImport(copy.ledger(), {.path = path});
        QCOMPARE(copy.keys("state:done run:r"), keys);
        for (const QString& key : keys) {
            QCOMPARE(copy.detail(key).payload.bytes(), payload.bytes());
            QCOMPARE(copy.item(key).externalId, "0" + key);
            QCOMPARE(copy.item(key).money.amount.text(), "1.230");
            QVERIFY(copy.item(key).createdAt == m_book->item(key).createdAt);
        }
    }

    void aKeyThatLooksLikeAFormulaStillBlocksAfterACsvExport() {
        const QStringList keys{"+821012345678", "-7", "@kim", "'=1", "''-", "'plain", "'"};
        for (const QString& key : keys) {
            m_book->attempt(key, {ReportResult::Done});
        }
        runExport(m_book->ledger(), {.target = {.path = m_book->file("out.csv")}});
        TestLedger copy;
        runImport(copy.ledger(), {.path = m_book->file("out.csv")});
        QCOMPARE(copy.keys(""), keys);
        QCOMPARE(copy.claim(keys.first()).outcome, ClaimOutcome::Duplicate);
    }

    void aCsvExportRunsNoFormulaAndSparesLedgers() {
        m_book->attempt("=1+1", {ReportResult::Done});
        runExport(m_book->ledger(), {.target = {.path = m_book->file("out.csv")}});
        const QByteArray written = readFile(m_book->file("out.csv"));
        QVERIFY(written.startsWith("\xEF\xBB\xBF") && written.contains("\r\norders,\"'=1+1\",done"));
        const TestLedger file({}, Time::Manual, Way::File);
        QCOMPARE(problemOf([&] { return runExport(m_book->ledger(), {.target = {.path = file.path()}}); }),
                 "bad_request");
    }
};

ONCEBOOK_SUITE(ImportTest);

} // namespace oncebook::test

#include "import_test.moc"
