#include "support/program.h"
#include "support/test_ledger.h"
#include "support/test_target.h"

#include <QDir>
#include <QRegularExpression>

namespace oncebook::test {

class CommandsTest : public QObject {
    Q_OBJECT

    Ended cli(const QString& line) { return runProgram(m_book->path(), line.split(u' ', Qt::SkipEmptyParts)); }

    std::optional<TestLedger> m_book;

private slots:
    void init() { m_book.emplace(SettingValues{}, Time::Real); }

    void everyCommandHasHelpWithAnExample() {
        const QString overview = QString(cli("--help").output).section("Example:", 0, 0);
        QStringList commands;
        for (const QRegularExpressionMatch& match :
             QRegularExpression("^  (\\w+(?: \\w+)?)  ", QRegularExpression::MultilineOption).globalMatch(overview)) {
            commands << match.captured(1);
            const Ended help = cli(commands.last() + " --help");
            QCOMPARE(help.code, 0);
            QVERIFY2(QString(help.output).section("Example:", 1).contains("oncebook " + commands.last()),
                     help.output.constData());
        }
        for (const char* name : {"init", "flow add", "flow set", "token add", "serve", "tick", "run", "claim", "report",
                                 "list", "show", "decide", "demo", "verify"}) {
            QVERIFY2(commands.contains(name), name);
        }
    }

    void wrongUsageExits2AndErrors1() {
        for (const char* line : {"", "clam", "flow", "claim orders", "claim orders a b", "claim orders a --wat",
                                 "run orders a", "decide hold orders a", "flow set orders lease", "list --limit 0"}) {
            QVERIFY2(cli(line).code == 2, line);
        }
        for (const char* line :
             {"init", "claim ordres a", "claim orders undefined", "claim orders a --payload {", "report t1-0-x done",
              "show orders a", "list stat:x", "claim orders a --ledger typo.db", "claim orders a --ledger="}) {
            const Ended ended = cli(line);
            QVERIFY2(ended.code == 1 && ended.output.isEmpty() && ended.errors.startsWith("oncebook: "), line);
        }
        QCOMPARE(m_book->keys(""), QStringList());
        QVERIFY(!QFile::exists(m_book->file("typo.db")));
    }

    void aFirstSession() {
        const QString at = "--ledger new/first.db ";
        QCOMPARE(cli(at + "init").code, 0);
        QCOMPARE(cli(at + "flow add mail lease=30s --json").at("settings.lease"), "30s");
        QVERIFY(
            QRegularExpression("^\\w{40,}\n\\z").match(cli(at + "token add n8n --role automation").output).hasMatch());
        const Ended granted =
            runProgram(m_book->file("new/first.db"), {"claim", "mail", "a", "--payload", "-"}, "{\"n\": 1}");
        QCOMPARE(granted.code, 0);
        QCOMPARE(cli(at + "heartbeat " + granted.output.trimmed()).code, 0);
        QCOMPARE(cli(at + "report " + granted.output.trimmed() + " done --external-id M-1 --json").at("item.state"),
                 "done");
        QCOMPARE(cli(at + "heartbeat " + granted.output.trimmed()).code, 17);
        QCOMPARE(cli(at + "show mail a --json").at("payload.n"), "1");
        QVERIFY(cli(at + "list state:done").output.contains("M-1"));
        QCOMPARE(cli(at + "verify --json").at("items"), "1");
        for (const char* line : {"status", "batches", "incidents", "log", "flow list", "token list", "bulk list"}) {
            QVERIFY2(cli(at + line).code == 0 && cli(at + line + " --json").output.startsWith('{'), line);
        }
    }

    void eachRefusalHasItsExitCode() {
        m_book->attempt("duplicate", {ReportResult::Done});
        m_book->claim("in_progress");
        m_book->attempt("needs_review", {ReportResult::Unknown});
        m_book->attempt("failed", {.result = ReportResult::NotDone, .retryable = false});
        m_book->claim("changed", {.payload = json("2")});
        m_book->announce({}, {"dismissed"});
        QCOMPARE(cli("decide dismiss orders dismissed --note no").code, 0);
        QCOMPARE(cli("decide dismiss orders duplicate --note no").code, 17);
        QCOMPARE(cli("flow pause orders").code, 0);
        int code = 10;
        for (const QString& outcome :
             QStringList{"duplicate", "in_progress", "needs_review", "failed", "changed", "paused", "dismissed"}) {
            const Ended claim = cli("claim orders " + outcome + " --payload 1 --json");
            QCOMPARE(claim.at("outcome"), outcome);
            QCOMPARE(claim.code, code);
            QCOMPARE(cli("run orders " + outcome + " --payload 1 --fail-if-done -- touch ran").code, code++);
        }
        QVERIFY(!QFile::exists(m_book->file("ran")));
    }

    void aBulkRerunTriesOneAndThenTheRest() {
        TestTarget target;
        m_book->set(target.settings());
        m_book->announce("night", {"a", "b", "c"});
        QCOMPARE(cli("bulk preview rerun batch:night --json").at("count"), "3");
        QCOMPARE(cli("bulk start 1 --note back --try-one --per-minute 60000").code, 0);
        QCOMPARE(target.count(), 1);
        target.script({{Conduct::Close}});
        const Ended rest = cli("bulk start 1 --json");
        QCOMPARE(rest.code, 12);
        QCOMPARE(rest.at("tally.done"), "2");
        QCOMPARE(target.count(), 3);
    }

    void theDemoNeverGoesToTheRealLedger() {
        const Ended demo = cli("demo --items 100 --json");
        QCOMPARE(demo.at("items"), "100");
        QCOMPARE(runProgram(demo.at("ledger"), {"verify"}).code, 0);
        QCOMPARE(m_book->keys(""), QStringList());
    }
};

ONCEBOOK_SUITE(CommandsTest);

} // namespace oncebook::test

#include "commands_test.moc"
