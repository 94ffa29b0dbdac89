#include "ledger/requests/channels.h"
#include "ledger/requests/deliveries.h"
#include "support/program.h"
#include "support/test_ledger.h"
#include "support/test_target.h"

#include <list>

namespace oncebook::test {

class AlertCommandTest : public QObject {
    Q_OBJECT

private slots:
    /// ONCEBOOK_ALERT_RUNS=4524 runs it at full size.
    void manySeparateRunsGiveOneMessageAndAnExactDigest() {
        const int runs = qEnvironmentVariable("ONCEBOOK_ALERT_RUNS", "120").toInt();
        const TestLedger book({}, Time::Real);
        const TestTarget pager;
        const QStringList alert{"alert", "Backup too small", "63MB < 10MB"};
        const QString later = localTime(book.now() + 12h).toString("HH:mm");
        QCOMPARE(runProgram(book.path(),
                            {"channel", "add", "pager", "kind=webhook", "url=" + pager.url(), "digest=" + later})
                     .code,
                 0);
        for (int started = 0; started < runs; started += 4) {
            std::list<Program> together;
            for (int i = started; i < std::min(runs, started + 4); ++i) {
                together.emplace_back(book.path(), alert);
            }
            for (Program& each : together) {
                const Ended ended = each.wait();
                QCOMPARE(ended.output + ended.errors, "");
                QCOMPARE(ended.code, 0);
            }
        }
        QCOMPARE(pager.count(), 1);
        QCOMPARE(runProgram(book.path(), {"alerts", "digest"}).code, 0);
        QCOMPARE(pager.count(), 2);
        QVERIFY(
            jsonAt(pager.deliveries().at(1).body, "text").contains(QString("Backup too small — %1 times").arg(runs)));
        for (int i = 0; i < 2; ++i) {
            QCOMPARE(runProgram(book.path(), {"alert", "Backup too small", "--resolved"}).code, 0);
        }
        QCOMPARE(pager.count(), 3);
    }

    void aRunSendsTheDigestThatIsDue() {
        ONCEBOOK_NEEDS_NO_SERVICE();
        TestLedger book({}, Time::Real);
        const TestTarget pager;
        book.advance(-24h);
        book.call(AddChannel{"pager", {{"kind", "webhook"}, {"url", pager.url()}}});
        QCOMPARE(runProgram(book.path(), {"alert", "Disk", "full"}).code, 0);
        QCOMPARE(jsonAt(pager.deliveries().at(1).body, "type"), "oncebook.digest");
    }

    void aMessageThatHasToWaitOutARestIsNotDelivered() {
        ONCEBOOK_NEEDS_NO_SERVICE();
        TestLedger book({}, Time::Real);
        book.call(AddChannel{"pager", {{"kind", "webhook"}, {"url", HeldPort().url()}}});
        book.call(TestChannel{"pager"});
        book.call(FinishDelivery{book.call(TakeDeliveries{}).orders.at(0).delivery.id,
                                 {.error = "HTTP 429", .retryAfter = 1h}});
        QCOMPARE(runProgram(book.path(), {"alert", "Disk", "full"}).code, 21);
    }

    void itFailsUntilTheMessageHasArrived() {
        const TestLedger book({}, Time::Real);
        TestTarget pager;
        const auto raise = [&book] { return runProgram(book.path(), {"alert", "Disk", "full"}); };
        QVERIFY(raise().errors.contains("no channel"));
        runProgram(book.path(), {"channel", "add", "pager", "kind=webhook", "url=" + pager.url(), "digest=none"});
        pager.script({{.status = 400}, {.conduct = Conduct::Close}});
        const Ended refused = raise();
        QCOMPARE(refused.code, 21);
        QVERIFY(refused.errors.contains("pager: HTTP 400"));
        QVERIFY(runProgram(book.path(), {"status"}).output.contains("not reaching pager"));
        QCOMPARE(raise().code, 21);
        QCOMPARE(raise().code, 0);
        QCOMPARE(raise().code, 0);
        QCOMPARE(pager.count(), 3);
    }
};

ONCEBOOK_SUITE(AlertCommandTest);

} // namespace oncebook::test

#include "alerts_test.moc"
