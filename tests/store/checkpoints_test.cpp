#include "store/sqlite/checkpoint_pace.h"
#include "support/program.h"
#include "support/test_ledger.h"

#include <QFileInfo>

namespace oncebook::test {

class CheckpointsTest : public QObject {
    Q_OBJECT

    /// The lengths of a growing log at which a checkpoint is due, and how long it waits for readers.
    static QStringList triesOf(CheckpointPace& pace, qint64 fileBytes, int pages) {
        QStringList tries;
        for (int inLog = 1; inLog <= pages; ++inLog) {
            if (const auto wait = pace.due(inLog, [fileBytes] { return fileBytes; })) {
                tries << QString("%1 %2").arg(inLog).arg(wait->count());
            }
        }
        return tries;
    }

private slots:
    void theLogIsAllowedToGrowWithTheFile() {
        CheckpointPace pace;
        QCOMPARE(triesOf(pace, 1 << 20, 13'000), QStringList({"4096 100", "8192 400", "12288 900"}));
        QCOMPARE(triesOf(pace, 100 << 20, 13'000), QStringList{"12800 100"});
        QCOMPARE(triesOf(pace, qint64{10} << 30, 170'000), QStringList({"131072 100", "163840 400"}));
    }

    void theLogStartsAfreshAndOthersStillSeeEveryClaim() {
        TestLedger book;
        const Work large{.payload = json('"' + QByteArray(500'000, 'x') + '"')};
        for (int i = 0; i < 80; ++i) {
            QVERIFY(book.claim(QString::number(i), large).proceed);
        }
        QVERIFY(QFileInfo(book.path() + "-wal").size() < 20'000'000);
        // Had a checkpoint dropped this process's locks, the other would take itself for the last, and remove the log.
        QCOMPARE(runProgram(book.path(), {"claim", "orders", "theirs"}).code, 0);
        QVERIFY(QFile::exists(book.path() + "-wal"));
        QVERIFY(!book.claim("theirs").proceed);
        QCOMPARE(book.faults(), QStringList());
    }

    void roomAheadInTheLogCostsNoClaimAfterACrash() {
        constexpr qint64 mebibyte = 1 << 20;
        TestLedger book;
        const QString log = book.path() + "-wal";
        QStringList keys;
        for (int afterRoom = 0; afterRoom<3; afterRoom += QFileInfo(log).size()> mebibyte ? 1 : 0) {
            keys << QString::number(keys.size());
            QVERIFY(book.claim(keys.last()).proceed);
        }
        QCOMPARE(QFileInfo(log).size(), 2 * mebibyte);
        // What a crash leaves. Other processes copy it, since closing the file here would drop this one's locks.
        const QString crashed = book.file("crashed.db");
        QCOMPARE(QProcess::execute("cp", {book.path(), crashed}), 0);
        QCOMPARE(QProcess::execute("cp", {log, crashed + "-wal"}), 0);
        QCOMPARE(runProgram(crashed, {"claim", "orders", keys.last()}).code, 12);
        QCOMPARE(runProgram(crashed, {"verify", "--json"}).at("items"), QString::number(keys.size()));
    }
};

ONCEBOOK_SUITE(CheckpointsTest);

} // namespace oncebook::test

#include "checkpoints_test.moc"
