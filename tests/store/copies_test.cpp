#include "ledger/copies.h"
#include "ledger/public_requests.h"
#include "store/sqlite/sqlite_store.h"
#include "support/service_thread.h"
#include "support/test_ledger.h"
#include "support/test_postgres.h"

#include <QDir>

#include <thread>

namespace oncebook::test {

class CopiesTest : public QObject {
    Q_OBJECT

    static ClaimKey claimOf(const QString& key, const QString& flow = "orders") {
        return {.flow = flow, .key = Key::parse(key)};
    }

    /// All that a reader can see of the items and the incidents.
    static QByteArray contentsOf(Ledger& ledger) {
        QByteArray all;
        for (const ScannedItem& each : ledger.call(ScanItems{})) {
            ItemDetail detail = ledger.call(GetItem{each.view.flow, each.view.item.key});
            detail.flow = {};
            all += toJson(detail);
        }
        return all;
    }

    static QString copyOfFormat(const QTemporaryDir& folder, qsizetype version) {
        const QString path = folder.filePath("ledger.db");
        writeFile(path, readFile(QString(ONCEBOOK_FORMATS "/%1.db").arg(version)));
        return path;
    }

private slots:
    void aLedgerOfEveryFormatOpensWhole_data() {
        QTest::addColumn<qsizetype>("version");
        for (qsizetype version = 1; version <= shippedMigrations().size(); ++version) {
            QTest::addRow("%d", static_cast<int>(version)) << version;
        }
    }
    void aLedgerOfEveryFormatOpensWhole() {
        QFETCH(const qsizetype, version);
        const QTemporaryDir folder;
        const QString path = copyOfFormat(folder, version);
        const std::unique_ptr<Ledger> ledger = openLedger(path);
        while (!ledger->call(DetectDuplicates{}).caughtUp) {
        }
        const Verdict verdict = ledger->call(VerifyLedger{});
        QCOMPARE(verdict.faults, QStringList());
        QCOMPARE(verdict.items, 120);
        QCOMPARE(ledger->call(claimOf("SO-4820", "supplier-order")).outcome, ClaimOutcome::Duplicate);
        QCOMPARE(ledger->call(claimOf("SO-4821", "supplier-order")).outcome, ClaimOutcome::NeedsReview);
        QCOMPARE(jsonAt(ledger->call(GetItem{"supplier-order", Key::parse("SO-4821")}).payload.bytes(), "order"),
                 "SO-4821");
        QCOMPARE(ledger->call(ListDecisions{.subject = Subject::Item}).decisions.size(), 4);
        QCOMPARE(ledger->call(GroupByCause{{"state:failed"}}).causes.size(), 2);
        QCOMPARE(jsonAt(toJson(ledger->call(ListIncidents{.kind = IncidentKind::Escaped})), "incidents.diagnosis.clue"),
                 "retry_button");
        const std::vector<IncidentView> timer =
            ledger->call(GetItem{"maintenance-job", Key::parse("import-winter-catalog")}).incidents;
        QCOMPARE(jsonAt(toJson(IncidentPage{timer}), "incidents.cause"), "spinning");
        QCOMPARE(timer.at(0).duplicates, 612);

        const QString backup = QString("%1.format-%2.bak").arg(path).arg(version);
        QCOMPARE(QFile::exists(backup), version < shippedMigrations().size());
        if (QFile::exists(backup)) {
            const auto old = SqliteStore(backup, shippedMigrations().first(version)).connect(Access::Read);
            QCOMPARE(old->value<int>("SELECT count(*) FROM items"), 120);
            QCOMPARE(old->value<int>("SELECT min(paused) FROM flows"), 1);
        }
    }

    void aBackupIsWholePrivateAndPaused_data() {
        QTest::addColumn<Way>("way");
        for (const Way way : valuesOf<Way>()) {
            QTest::newRow(nameOf(way).data()) << way;
        }
    }
    void aBackupIsWholePrivateAndPaused() {
        QFETCH(const Way, way);
        TestLedger book({}, Time::Real, way);
        book.attempt("before", {.result = ReportResult::Done, .externalId = "PO-1"},
                     {.payload = json("{\"city\":\"서울\"}")});
        const auto [location, token] = TestLedger::reach(book.path(), "admin-b");
        const std::unique_ptr<Ledger> ledger = openLedger(location, {.credentials = {token}});
        const QString path = book.file("backup.db");
        {
            const std::jthread claims([&book](const std::stop_token& stop) {
                while (!stop.stop_requested()) {
                    book.claim(randomId());
                }
            });
            QVERIFY(backUpLedger(*ledger, path).items > 0);
        }
        book.claim("after");
        QCOMPARE(problemOf([&] { return backUpLedger(*ledger, path); }), "conflict");
        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));

        const QString restored =
            way == Way::Postgresql ? TestPostgres::shared().newDatabase() : book.file("restored.db");
        const QByteArray untouched = readFile(path);
        restoreLedger(path, restored);
        QVERIFY(readFile(path) == untouched);
        QCOMPARE(problemOf([&] { return restoreLedger(path, book.path()); }), "conflict");
        for (const QString& place : {restored, path}) {
            const std::unique_ptr<Ledger> copy = openLedger(place);
            QCOMPARE(copy->call(claimOf("after")).outcome, ClaimOutcome::Paused);
            QCOMPARE(copy->call(claimOf("before")).item.item.externalId, "PO-1");
            QCOMPARE(copy->call(CountItems{{"payload.city:서울"}}).count, 1);
            QVERIFY(copy->call(GetSummary{}).backedUpAt);
            copy->call(PauseFlow{.name = "orders", .paused = false});
            QVERIFY(copy->call(claimOf("new")).proceed && !copy->call(GetSummary{}).backedUpAt);
            QCOMPARE(copy->call(VerifyLedger{}).faults, QStringList());
        }
        QVERIFY(book.claim("the original goes on").proceed);
    }

    void aDamagedLedgerMakesNoBackup() {
        TestLedger book;
        book.claim("a");
        const std::unique_ptr<Connection> db = SqliteStore(book.path()).connect(Access::Write);
        db->execute("DELETE FROM attempts");
        QVERIFY(complaintOf([&] { return backUpLedger(book.ledger(), book.file("backup.db")); }).contains("not sound"));
        QCOMPARE(QDir(book.file({})).entryList({"backup*"}), QStringList());
    }

    void aMoveRetiresTheFileAndLosesNothing() {
        const QTemporaryDir folder;
        const QString path = copyOfFormat(folder, 1);
        const Clock still = [now = systemTime()] { return now; };
        const std::unique_ptr<Ledger> file = openLedger(path, {.clock = still});
        const Ticket running = *file->call(claimOf("running", "supplier-order")).ticket;
        const Bearer token{file->call(AddToken{.name = "n8n", .role = Role::Automation}).secret};
        const QString taken = TestPostgres::shared().newDatabase();
        createLedger(taken);
        QCOMPARE(problemOf([&] { return moveLedgerToDatabase(path, taken); }), "conflict");
        QVERIFY(file->call(claimOf("still in use", "supplier-order")).proceed);

        const QString url = TestPostgres::shared().newDatabase();
        const QByteArray contents = contentsOf(*file);
        const qint64 inIncheon = file->call(CountItems{{"Incheon"}}).count;
        QCOMPARE(moveLedgerToDatabase(path, url), 122);
        QVERIFY(complaintOf([&] { return file->call(claimOf("new", "supplier-order")); }).contains("is retired"));
        QVERIFY(complaintOf([&] { return file->call(GetSummary{}); }).contains("is retired"));
        QVERIFY(complaintOf([&] {
                    return moveLedgerToDatabase(path, TestPostgres::shared().newDatabase());
                }).contains("is retired"));

        const std::unique_ptr<Ledger> moved = openLedger(url, {.clock = still});
        QVERIFY(contentsOf(*moved) == contents);
        QCOMPARE(moved->call(ReportAttempt{running, {ReportResult::Done}}, token).item.item.state, State::Done);
        QVERIFY(moved->call(claimOf("new", "supplier-order"), token).proceed);
        QCOMPARE(moved->call(CountItems{{"Incheon"}}).count, inIncheon);
        QCOMPARE(moved->call(VerifyLedger{}).faults, QStringList());
    }
};

ONCEBOOK_SUITE(CopiesTest);

} // namespace oncebook::test

#include "copies_test.moc"
