#include "exchange/import.h"
#include "fuzz.h"
#include "quick_folder.h"
#include "support/test_ledger.h"
#include "support/workbook.h"

#include <zip.h>

namespace oncebook::test {

class FuzzFilesTest : public QObject {
    Q_OBJECT

    using Archive = std::unique_ptr<zip_t, int (*)(zip_t*)>;

    static Archive openArchive(const QString& path) {
        return {zip_open(QFile::encodeName(path).constData(), 0, nullptr), zip_close};
    }

    static QByteArray partOf(const QString& path, const QByteArray& name) {
        const Archive archive = openArchive(path);
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> part(zip_fopen(archive.get(), name, 0), zip_fclose);
        QByteArray bytes(100'000, '\0');
        return bytes.left(zip_fread(part.get(), bytes.data(), bytes.size()));
    }

    static void replacePart(const QString& path, const QByteArray& name, const QByteArray& bytes) {
        const Archive archive = openArchive(path);
        zip_file_add(archive.get(), name, zip_source_buffer(archive.get(), bytes.constData(), bytes.size(), 0),
                     ZIP_FL_OVERWRITE);
    }

    static QByteArray table() {
        return "Orders\r\nkey,state,amount,currency,created_at,attempts,payload\r\n"
               "SO-1,done,\"1,234.50\",USD,2027-01-02 09:00,1,\"{\"\"a\"\":1}\"\r\n007,failed,2,,13.01.2027,,\r\n";
    }

    [[nodiscard]] QString path() const { return m_folder.filePath("in"); }

    void preview(const Mapping& mapping = {}) {
        const ImportReport report =
            previewImport(m_book.ledger(), {.path = path(), .mapping = mapping, .flow = "orders"});
        report.badRows.refuseIfAny();
    }

    QByteArray soundWorkbook() {
        writeWorkbook(path(), {{"주문",
                                {{"Orders"},
                                 {"key", "state", "amount", "created_at"},
                                 {"SO-1", "done", "#12.5", "#46381.75"},
                                 {"#4821", "failed"}}}});
        return readFile(path());
    }

    TestLedger m_book;
    QTemporaryDir m_folder{quickFolder()};

private slots:
    void textFiles() {
        fuzz(
            {table(), "\xEF\xBB\xBFkey;status;amount\nЗаказ 1;Success;1 234,50\n", "key\tstate\ra\tdone\r",
             "{\"key\":\"a\",\"state\":\"done\",\"amount\":1.5,\"payload\":[1]}\n{\"state\":\"failed\",\"key\":7}\n"},
            [this](const QByteArray& input) {
                writeFile(path(), input);
                preview();
            },
            5);
    }

    void mappings() {
        writeFile(path(), table());
        fuzz(
            {"{\"key\":[\"key\",\"state\"],\"columns\":{\"external_id\":\"key\",\"payload\":\"\"},\"header_row\":2}",
             "{\"as\":\"handled\",\"leave_out\":{\"state\":[\"failed\"]},\"currency\":\"KRW\",\"zone\":\"Asia/Seoul\"}",
             "{\"state_words\":{\"failed\":\"done\"},\"date_order\":\"day_first\",\"decimal\":\"point\",\"encoding\":"
             "\"UTF-8\"}"},
            [this](const QByteArray& input) { preview(fromJson<Mapping>(input)); }, 2);
    }

    void workbookParts_data() {
        QTest::addColumn<QByteArray>("name");
        for (const char* name :
             {"xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"}) {
            QTest::newRow(name) << QByteArray(name);
        }
    }
    // Damage to the archive is mostly caught by its checksums, and would never reach our reader.
    void workbookParts() {
        QFETCH(const QByteArray, name);
        soundWorkbook();
        fuzz(
            {partOf(path(), name)},
            [&](const QByteArray& input) {
                replacePart(path(), name, input);
                preview();
            },
            25);
    }

    void workbookArchives() {
        fuzz(
            {soundWorkbook()},
            [this](const QByteArray& input) {
                writeFile(path(), input);
                preview();
            },
            25);
    }
};

ONCEBOOK_SUITE(FuzzFilesTest);

} // namespace oncebook::test

#include "fuzz_files_test.moc"
