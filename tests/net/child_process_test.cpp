#include "net/child_process.h"
#include "support/checks.h"

#include <QEventLoop>

namespace oncebook::test {

class ChildProcessTest : public QObject {
    Q_OBJECT

    static TargetReply run(const CommandCall& call) {
        QEventLoop loop;
        TargetReply reply;
        const ChildProcess child(call, nullptr, [&](const TargetReply& ended) {
            reply = ended;
            loop.quit();
        });
        loop.exec();
        return reply;
    }

private slots:
    void getsInputAndEnvironment() {
        const TargetReply reply =
            run({.command = {"sh", "-c", "cat; printf %s \"$KEY\""}, .environment = {{"KEY", "주문"}}, .input = "[1]"});
        QCOMPARE(reply.answer, Answer::ExitCode);
        QCOMPARE(reply.code, 0);
        QCOMPARE(reply.body, "[1]주문");
    }

    void noShellReadsTheArguments() {
        QCOMPARE(run({.command = {"printf", "%s", "$HOME; *"}, .input = ""}).body, "$HOME; *");
    }

    void keepsTheEndOfItsErrors() {
        const TargetReply reply = run({.command = {"sh", "-c", "seq 100000 >&2; exit 3"}, .input = ""});
        QCOMPARE(reply.code, 3);
        QVERIFY(reply.error.endsWith("100000\n"));
        QVERIFY(reply.error.size() < 20'000);
    }

    void needNotReadItsInput() {
        QCOMPARE(reportFor(run({.command = {"true"}, .input = QByteArray(1'000'000, 'x')}), {}).result,
                 ReportResult::Done);
    }

    void missingProgramNeverRan() {
        QCOMPARE(run({.command = {"./no-such-program"}, .input = "{}"}).answer, Answer::NeverReached);
    }

    void aSignalIsNoExitCode() {
        QCOMPARE(reportFor(run({.command = {"sh", "-c", "kill -9 $$"}, .input = ""}), {9}).result,
                 ReportResult::Unknown);
    }

    void timesOut() {
        QCOMPARE(run({.command = {"sleep", "60"}, .input = "", .timeout = 100ms}).answer, Answer::TimedOut);
    }
};

ONCEBOOK_SUITE(ChildProcessTest);

} // namespace oncebook::test

#include "child_process_test.moc"
