#include "dice.h"
#include "quick_folder.h"
#include "support/test_ledger.h"

namespace oncebook::test {

class DamageTest : public QObject {
    Q_OBJECT

    static constexpr qsizetype pageBytes = 4096;

private slots:
    void initTestCase() { useQuickFolders(); }

    void aDamagedFileGrantsNothingTwice_data() {
        QTest::addColumn<QString>("damage");
        for (const char* damage : {"zeros", "noise", "cut"}) {
            QTest::newRow(damage) << QString(damage);
        }
    }
    // Each page in turn is overwritten, or is where the file ends.
    void aDamagedFileGrantsNothingTwice() {
        QFETCH(const QString, damage);
        TestLedger book;
        const QStringList keys{"SO-1", "SO-2", "SO-3"};
        book.attempt(keys[0], {ReportResult::Done}, {.payload = json("[1]")});
        book.attempt(keys[1], {ReportResult::Unknown});
        book.claim(keys[2]);
        book.restart();
        const QByteArray sound = readFile(book.path());
        const QRegularExpression cause("malformed|not a database|not an Oncebook ledger");
        Dice dice(firstSeed());
        int refusals = 0;
        for (qsizetype start = 0; start < sound.size(); start += pageBytes) {
            QByteArray damaged = damage == u"cut" ? sound.left(start) : sound;
            for (qsizetype i = start; i < std::min(start + pageBytes, damaged.size()); ++i) {
                damaged[i] = static_cast<char>(damage == u"noise" ? dice.below(256) : 0);
            }
            writeFile(book.path(), damaged);
            for (const QString& key : keys) {
                bool isGranted = false;
                const QString complaint = complaintOf([&] { return isGranted = book.claim(key).proceed; });
                QVERIFY2(!isGranted, qPrintable(QString("%1, with damage at %2").arg(key).arg(start)));
                QVERIFY2(complaint.isEmpty() || (complaint.contains("ledger.db") && complaint.contains(cause)),
                         qPrintable(complaint));
                refusals += complaint.isEmpty() ? 0 : 1;
            }
            QStringList faults;
            const QString problem = problemOf([&] { return faults = book.faults(); });
            QVERIFY2(damaged == sound || problem != u"none" || !faults.isEmpty(),
                     qPrintable(QString("verify missed damage at %1").arg(start)));
            book.restart();
            QFile::remove(book.path() + "-wal");
        }
        qInfo("%lld pages", sound.size() / pageBytes);
        QVERIFY(refusals > 0);
        writeFile(book.path(), sound);
        QCOMPARE(book.claim(keys[0]).outcome, ClaimOutcome::Duplicate);
        QVERIFY(book.claim("SO-4").proceed);
    }
};

ONCEBOOK_SUITE(DamageTest);

} // namespace oncebook::test

#include "damage_test.moc"
