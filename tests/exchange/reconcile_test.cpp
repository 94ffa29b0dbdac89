#include "exchange/key_check.h"
#include "exchange/reconcile.h"
#include "ledger/requests/incidents.h"
#include "ledger/requests/summaries.h"
#include "support/test_ledger.h"

#include <QFile>

namespace oncebook::test {

class ReconcileTest : public QObject {
    Q_OBJECT

    std::optional<TestLedger> m_book;

    ReconcileOptions optionsFor(const QByteArray& content) {
        QFile file(m_book->file("theirs.csv"));
        writeFile(file.fileName(), content);
        file.open(QIODevice::Append);
        file.setFileTime(localTime(m_book->now()), QFile::FileModificationTime);
        return {.path = file.fileName(),
                .mapping = {.leaveOut = {{"status", {"Cancelled"}}}},
                .flow = "orders",
                .from = m_book->now() - 2h};
    }
    static QString keysIn(const Reconciliation& result, Bucket bucket) {
        QStringList keys;
        for (const Finding& each : result.findings(bucket, 100)) {
            keys << each.key.text();
        }
        return keys.join(u' ');
    }

private slots:
    void init() {
        m_book.emplace();
        m_book->attempt("early", {ReportResult::Unknown});
        m_book->advance(24h);
        for (const char* key : {"found", "absent", "twice"}) {
            m_book->attempt(key, {ReportResult::Unknown});
        }
        for (const char* key : {"agrees", "differs", "missing"}) {
            m_book->attempt(key, {ReportResult::Done}, {.money = {Amount::parse("5.00"), "USD"}});
        }
        m_book->advance(1h);
    }
    void cleanup() { QCOMPARE(m_book->faults(), QStringList()); }

    void everyBucketAndWhatApplyingItDoes() {
        const Reconciliation result(
            m_book->ledger(),
            optionsFor("key,external id,amount,status\nfound,P1,,ok\nabsent,P2,,cancelled\ntwice,P3,,ok\ntwice,P4,,ok\n"
                       "agrees,P5,2,ok\nagrees,P5,3,ok\ndiffers,P6,6,ok\nforeign,P7,,ok\n"));
        QStringList sorted;
        for (const Bucket bucket : valuesOf<Bucket>()) {
            sorted << keysIn(result, bucket);
        }
        QCOMPARE(sorted, (QStringList{"found", "absent", "early", "twice", "foreign", "differs", "missing"}));
        QCOMPARE(result.agreeing(), 1);
        QCOMPARE(m_book->keys("state:needs_review").size(), 4);

        for (const Bucket bucket : valuesOf<Bucket>()) {
            if (bucket != Bucket::CannotTell) {
                QCOMPARE(result.apply(m_book->ledger(), bucket).applied, 1);
            }
        }
        result.apply(m_book->ledger(), Bucket::Twice);
        QCOMPARE(m_book->keys("state:done"), (QStringList{"found", "twice", "agrees", "differs", "foreign"}));
        QCOMPARE(m_book->keys("state:failed"), QStringList{"absent"});
        QCOMPARE(m_book->keys("state:needs_review"), (QStringList{"early", "missing"}));
        const std::vector<IncidentView> incidents = m_book->call(ListIncidents{}).incidents;
        QCOMPARE(incidents.size(), 1);
        QCOMPARE(incidents.at(0).kind, IncidentKind::Escaped);
        const Proof proof = m_book->call(ListDecisions{.text = "found there"}).decisions.at(0).proof.value();
        QCOMPARE(proof.file, "theirs.csv");
        QCOMPARE(proof.sha256.size(), 64);
        QCOMPARE(proof.row.value(), 2);
    }

    void nothingIsAbsentOnDoubtfulEvidence() {
        const auto absent = [this](const ReconcileOptions& options) {
            return keysIn(Reconciliation(m_book->ledger(), options), Bucket::Absent);
        };
        ReconcileOptions options = optionsFor("key,status\nfound,ok\ntwice,ok\n");
        QCOMPARE(absent(options), "absent");
        m_book->advance(1h);
        m_book->attempt("after-the-export", {ReportResult::Unknown});
        QCOMPARE(absent(options), "absent");
        options.from.reset();
        QCOMPARE(absent(options), "");
        QCOMPARE(absent(optionsFor("key,status\nfound,ok\n1.23E+15,ok\n")), "");
        QCOMPARE(absent(optionsFor("key,status\nP1,ok\nP2,ok\nP3,ok\nP4,ok\nP5,ok\n")), "");
    }

    void anItemThatHasMovedOnIsLeftAlone() {
        const Reconciliation result(m_book->ledger(), optionsFor("key,status\nfound,ok\ntwice,ok\n"));
        m_book->decide(Action::Happened, "absent");
        QCOMPARE(result.apply(m_book->ledger(), Bucket::Absent).refused, 1);
        QCOMPARE(m_book->item("absent").state, State::Done);
    }

    void matchingByReference() {
        m_book->attempt("paid", {.result = ReportResult::Done, .externalId = "P9"});
        m_book->advance(1min);
        ReconcileOptions options = optionsFor("external_id,status\nP9,ok\n");
        options.matchBy = MatchBy::ExternalId;
        const Reconciliation result(m_book->ledger(), options);
        QCOMPARE(result.agreeing(), 1);
        QCOMPARE(result.counts()[Bucket::Absent], 0);
    }

    void aKeyIsTriedOnASample() {
        const QString path =
            optionsFor("order id,mail,at\n1,a@example.com,2027-01-02 09:00:01\n2,a@example.com,2027-01-02 09:00:02\n"
                       "2,a@example.com,2027-01-02 09:00:03\n3,,2027-01-02 09:00:04\n")
                .path;
        const KeyCheck mail = checkKey(path, {.key = {"mail"}});
        QCOMPARE(mail.unusable, 1);
        QCOMPARE(mail.sharedKeys, 2);
        QVERIFY(mail.traits == std::vector{KeyTrait::Mail});
        QCOMPARE(mail.suggestions, QStringList{"order id"});
        const KeyCheck timed = checkKey(path, {.key = {"order id", "at"}});
        QVERIFY(timed.splitEvents > 0 && timed.traits == std::vector{KeyTrait::Timestamp});
        QVERIFY(checkKey(path, {.key = {"order id"}}).isSound());
    }
};

ONCEBOOK_SUITE(ReconcileTest);

} // namespace oncebook::test

#include "reconcile_test.moc"
