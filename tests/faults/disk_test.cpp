#include "failing_disk.h"
#include "quick_folder.h"
#include "support/http_client.h"
#include "support/program.h"
#include "support/test_ledger.h"
#include "support/test_target.h"

#include <csignal>

namespace oncebook::test {

class DiskTest : public QObject {
    Q_OBJECT

    static void addFaults() {
        QTest::addColumn<DiskCall>("calls");
        QTest::addColumn<int>("error");
        QTest::addColumn<FailingDisk::Span>("span");
        QTest::addColumn<QString>("cause");
        using enum FailingDisk::Span;
        QTest::newRow("full") << DiskCall::Write << ENOSPC << FromThenOn << "disk is full|No space left";
        QTest::newRow("turned read-only") << DiskCall::Write << EROFS << FromThenOn << "Read-only file system";
        QTest::newRow("one write") << DiskCall::Write << EIO << Once << "Input/output error";
        QTest::newRow("one sync") << DiskCall::Sync << EIO << Once << "Input/output error";
        QTest::newRow("every sync") << DiskCall::Sync << ENOSPC << FromThenOn << "No space left";
    }

    static bool namesTheCause(const QString& message) {
        QFETCH(const QString, cause);
        return message.contains("ledger.db") && message.contains(QRegularExpression(cause));
    }

    static bool saysReadOnly(const QString& message) {
        return message.contains(QRegularExpression("ledger.db.*[Rr]ead-?only"));
    }

    static void failAt(FailingDisk& disk, int step) {
        QFETCH(const DiskCall, calls);
        QFETCH(const int, error);
        QFETCH(const FailingDisk::Span, span);
        disk.fail(calls, error, step, span);
    }

    static QByteArray claimOf(const QString& key) { return "{\"flow\":\"orders\",\"key\":" + toJson(key) + '}'; }

private slots:
    void initTestCase() { useQuickFolders(); }

    void aCommandMeetsAFaultAtEachStep_data() { addFaults(); }
    // The steps run from opening the file, through the claim and the report, to the checkpoint on closing.
    void aCommandMeetsAFaultAtEachStep() {
        TestLedger book({}, Time::Real);
        book.restart();
        FailingDisk disk(book.path());
        int step = 1;
        for (;; ++step) {
            const QString key = "SO-" + QString::number(step);
            const QStringList run{"run", "orders", key, "--", "sh", "-c", "echo >> " + key};
            failAt(disk, step);
            const Ended first = runProgram(book.path(), run);
            if (!disk.mend()) {
                QCOMPARE(first.code, 0);
                break;
            }
            QVERIFY2(first.code == 0 || (first.code == 1 && namesTheCause(first.errors)), first.errors);
            const bool happened = QFile::exists(book.file(key));
            QVERIFY(happened || first.code != 0);

            const ClaimResult second = book.claim(key);
            QVERIFY(!(happened && second.proceed));
            QVERIFY(first.code != 0 || second.outcome == ClaimOutcome::Duplicate);
            book.restart();
        }
        qInfo("%d steps", step - 1);
        QVERIFY(step > 2);
        QCOMPARE(book.faults(), QStringList());
    }

    void theServiceMeetsAFaultAtEachStep_data() { addFaults(); }
    void theServiceMeetsAFaultAtEachStep() {
        TestLedger book({}, Time::Real);
        const QString token = book.addToken("admin-b", Role::Admin);
        book.restart();
        FailingDisk disk(book.path());
        RunningService service(book.path());
        HttpClient client(service.port(), token);
        QStringList keys;
        int refusals = 0;
        for (bool wasMet = true; wasMet;) {
            keys << "SO-" + QString::number(keys.size() + 1);
            wasMet = false;
            // A request that is refused is sent again once the disk is sound, and must then find that it left nothing.
            const auto post = [&](const QByteArray& path, const QByteArray& content) {
                HttpReply reply = client.post(path, content);
                if (reply.status == 503 && namesTheCause(reply.at("detail")) && disk.mend()) {
                    wasMet = true;
                    ++refusals;
                    reply = client.post(path, content);
                }
                return reply;
            };
            failAt(disk, static_cast<int>(keys.size()));
            const HttpReply grant = post("/v1/claims", claimOf(keys.last()));
            QVERIFY2(grant.status == 201, grant.body);
            const HttpReply report =
                post("/v1/reports", "{\"result\":\"unknown\",\"ticket\":" + toJson(grant.at("ticket")) + '}');
            QVERIFY2(report.at("outcome") == u"applied", report.body);
            const HttpReply decision =
                post("/v1/decisions", claimOf(keys.last()).chopped(1) + ",\"decision_id\":" + toJson(keys.last())
                                          + ",\"action\":\"happened\",\"note\":\"Looked.\",\"version\":"
                                          + report.at("item.version").toLatin1() + '}');
            QVERIFY2(decision.at("outcome") == u"applied" && decision.at("replayed") != u"true", decision.body);
            wasMet = disk.mend() || wasMet;
        }
        qInfo("%lld steps", keys.size() - 1);
        QVERIFY(refusals > 0);
        service.sendSignal(SIGKILL);
        service.wait();
        QCOMPARE(book.keys("state:done"), keys);
        QCOMPARE(book.faults(), QStringList());
    }

    void aSendThatCannotBeRecordedDoesNotGoOut() {
        const TestTarget target;
        TestLedger book(target.settings(), Time::Real);
        FailingDisk disk(book.path());
        const RunningService service(book.path());
        HttpClient client(service.port(), book.addToken("automation-a", Role::Automation));
        const QByteArray send = client.request("POST", "/v1/send/orders", "{}", {"Idempotency-Key: SO-1"});
        for (const DiskCall calls : {DiskCall::Write, DiskCall::Sync}) {
            disk.fail(calls, ENOSPC);
            QCOMPARE(client.exchange(send).status, 503);
            QCOMPARE(target.count(), 0);
        }
        disk.mend();
        QCOMPARE(client.exchange(send).status, 200);
        QCOMPARE(target.count(), 1);
    }

    void aDiskThatFillsDuringASendDoesNotRepeatIt() {
        TestTarget target;
        target.script({{Conduct::Hang}});
        TestLedger book(target.settings(), Time::Real);
        FailingDisk disk(book.path());
        const RunningService service(book.path());
        const QString token = book.addToken("automation-a", Role::Automation);
        HttpClient client(service.port(), token);
        const QByteArray send = client.request("POST", "/v1/send/orders", "{}", {"Idempotency-Key: SO-1"});
        client.send(send);
        QTRY_COMPARE_WITH_TIMEOUT(target.count(), 1, 30'000);
        disk.fail(DiskCall::Write, ENOSPC);
        target.release();
        QCOMPARE(HttpClient(service.port(), token).exchange(send).status, 503);
        disk.mend();
        QCOMPARE(client.receive().status, 200);
        QCOMPARE(client.exchange(send).at("id"), "PO-1");
        QCOMPARE(target.count(), 1);
    }

    // Root ignores permissions, so the shim refuses to open the files for writing, as a read-only mount does.
    void aReadOnlyLedgerGrantsNothing_data() {
        QTest::addColumn<bool>("isOpenElsewhere");
        QTest::newRow("closed") << false;
        QTest::newRow("open elsewhere") << true;
    }
    void aReadOnlyLedgerGrantsNothing() {
        QFETCH(const bool, isOpenElsewhere);
        TestLedger book({}, Time::Real);
        book.attempt("SO-1", {ReportResult::Done});
        if (!isOpenElsewhere) {
            book.restart();
        }
        FailingDisk disk(book.path());
        disk.fail(DiskCall::OpenForWriting, EROFS);
        for (const QStringList& command :
             {QStringList{"claim", "orders", "SO-2"}, {"serve", "--listen", "127.0.0.1:0"}}) {
            const Ended refused = runProgram(book.path(), command);
            QCOMPARE(refused.code, 1);
            QVERIFY2(saysReadOnly(refused.errors), refused.errors);
        }
        const Ended listed = runProgram(book.path(), {"list"});
        QVERIFY2(listed.code == 0 || saysReadOnly(listed.errors), listed.errors);
        QVERIFY(disk.mend());
        QCOMPARE(runProgram(book.path(), {"claim", "orders", "SO-1"}).code, 10);
        QCOMPARE(runProgram(book.path(), {"claim", "orders", "SO-2"}).code, 0);
    }
};

ONCEBOOK_SUITE(DiskTest);

} // namespace oncebook::test

#include "disk_test.moc"
