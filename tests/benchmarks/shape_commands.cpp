#include "core/location.h"
#include "measure.h"
#include "shapes.h"
#include "support/program.h"
#include "support/test_postgres.h"
#include "support/test_target.h"

namespace oncebook::benchmark {

namespace {

constexpr int rowsInFile = 10'000;
constexpr int rowsInList = 1000;
constexpr int sends = 100;

/// Times the real program, once for each command.
class TimedCommands {
public:
    explicit TimedCommands(const Trial& trial) : m_trial(trial) {}

    /// Gives what it printed, unless that was a lot.
    QByteArray run(const QStringList& arguments, const QString& remark = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("ONCEBOOK_LEDGER", m_trial.location);
        environment.insert("ONCEBOOK_TOKEN", m_trial.token);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(m_trial.scratch.path());
        program.setStandardOutputFile(m_trial.scratch.filePath("output"));
        const double taken = timed([&] {
            program.start(test::programPath(), arguments);
            program.waitForFinished(-1);
        });
        // From 10 on, exit codes are outcomes.
        if (program.exitStatus() != QProcess::NormalExit || (program.exitCode() != 0 && program.exitCode() < 10)) {
            qFatal("%s: %s", qPrintable(arguments.join(u' ')), program.readAllStandardError().constData());
        }
        const bool isGroup =
            QStringList{"flow", "token", "bulk", "incident", "alerts", "channel", "decide"}.contains(arguments.first());
        timings.emplace_back(("oncebook " + arguments.first(isGroup ? 2 : 1).join(u' ') + u' ' + remark).trimmed(),
                             taken);
        QFile output(m_trial.scratch.filePath("output"));
        output.open(QIODevice::ReadOnly);
        return output.read(qint64{1} << 20);
    }

    void write(const QString& name, const QStringList& lines) const {
        test::writeFile(m_trial.scratch.filePath(name), lines.join(u'\n').toUtf8());
    }

    [[nodiscard]] const Shape& shape() const { return m_trial.shape; }
    [[nodiscard]] QString newKey(const QString& kind, int number = 0) const {
        return shape().keyStart + kind + QString::number(number * 7919 % 1'000'003);
    }

    Timings timings;

private:
    const Trial& m_trial;
};

const QString flow = "flow-0";

void timeClaims(TimedCommands& commands) {
    const QString ticket = commands.run({"claim", flow, commands.newKey("claim")}).trimmed();
    commands.run({"heartbeat", ticket});
    commands.run({"report", ticket, "done"});
    commands.run({"run", flow, commands.newKey("run"), "--", "true"});
    commands.run({"exists", flow, keyNumbered(commands.shape(), 0)});
    QStringList rows;
    for (int i = 0; i < rowsInList; ++i) {
        rows << R"({"id":")" + commands.newKey("row", i) + R"("})";
    }
    commands.write("rows.json", {"[", rows.join(u','), "]"});
    commands.run({"filter", flow, "--items", "@rows.json", "--mark-seen"}, "of 1,000 rows");
}

void timeReading(TimedCommands& commands) {
    for (const char* command : {"status", "list state:failed", "batches", "log", "incidents", "incident report",
                                "flow list", "token list", "bulk list", "alerts list", "alerts messages"}) {
        commands.run(QString(command).split(u' '));
    }
    commands.run({"show", flow, keyNumbered(commands.shape(), 0)});
    commands.run({"export", "batch:batch-0"}, "of 500");
    commands.run({"export"}, "of all");
}

void timeFilesAndBulks(TimedCommands& commands) {
    QStringList theirs{"key"};
    QStringList ours{"key,batch"};
    for (int i = 0; i < rowsInFile; ++i) {
        ours << commands.newKey("file", i) + ",imported";
        theirs << (i % 2 == 0 ? commands.newKey("file", i) : commands.newKey("theirs", i));
    }
    commands.write("ours.csv", ours);
    commands.write("theirs.csv", theirs);
    commands.run({"check-key", "ours.csv"}, "of 10,000");
    commands.run({"import", "ours.csv", "--flow", flow, "--as", "needs_review", "--preview"}, "--preview of 10,000");
    commands.run({"import", "ours.csv", "--flow", flow, "--as", "needs_review", "--column", "batch=batch"},
                 "of 10,000");
    commands.run({"reconcile", "theirs.csv", "--flow", flow, "--apply"}, "--apply of 10,000");
    const QString bulk = test::jsonAt(
        commands.run({"bulk", "preview", "dismiss", "batch:imported", "state:needs_review", "--json"}, "of 5,000"),
        "id");
    commands.run({"bulk", "start", bulk, "--note", "Timing"}, "of 5,000");
}

void timeSending(TimedCommands& commands, const test::TestTarget& target) {
    commands.run({"flow", "set", flow, "target.mode=direct", "target.url=" + target.url(),
                  "lookup.url=" + target.url() + "?key={key}"});
    commands.run({"flow", "pause", flow, "--note", "Timing"});
    const Timings before = commands.timings;
    for (int i = 0; i < sends; ++i) {
        commands.run({"send", flow, commands.newKey("kept", i), "--body", "{}", "--batch", "kept"});
    }
    commands.timings = before;
    commands.run({"flow", "resume", flow, "--note", "Timing"});
    commands.run({"send", flow, commands.newKey("send"), "--body", "{}"});
    commands.run({"decide", "rerun", flow, commands.newKey("kept", 0), "--note", "Timing"});
    const QString bulk =
        test::jsonAt(commands.run({"bulk", "preview", "rerun", "batch:kept", "--json"}, "of 100 re-runs"), "id");
    commands.run({"bulk", "start", bulk, "--note", "Timing", "--per-minute", "60000"}, "of 100 re-runs");
    commands.run({"lookup", flow, commands.newKey("send")});
}

void timeReviews(TimedCommands& commands, const test::TestTarget& target) {
    const QString key = keyNumbered(commands.shape(), 0);
    commands.run({"decide", "note", flow, key, "--note", "Timing"});
    commands.run({"decide", "handled", flow, commands.newKey("hand"), "--note", "Timing"});
    const QString incident =
        test::jsonAt(commands.run({"incident", "record", flow, key, "--note", "Timing", "--json"}), "id");
    commands.run({"incident", "show", incident});
    commands.run({"incident", "review", incident, "--owner", "ops", "--fix", "Timing", "--close"});
    commands.run({"channel", "add", "ops", "kind=webhook", "url=" + target.url()});
    commands.run({"channel", "test", "ops"});
    commands.run({"alert", "Timing"});
    commands.run({"alert", "Timing"}, "again");
    commands.run({"alerts", "acknowledge", "1"});
    commands.run({"alerts", "digest"});
}

void timeUpkeep(TimedCommands& commands, bool isFile) {
    commands.run({"token", "add", "timing", "--role", "viewer"});
    commands.run({"verify"});
    commands.run({"backup", "backup.db"});
    commands.run({"erase", flow, keyNumbered(commands.shape(), 0), "--note", "Timing"});
    commands.run({"flow", "clear", flow, "--confirm", flow, "--note", "Timing"});
    if (isFile) {
        commands.run({"restore", "backup.db", "--ledger", "restored.db"});
        test::TestPostgres server;
        commands.run({"move", server.newDatabase(), "--ledger", "restored.db"});
    }
}

} // namespace

Timings timeCommands(const Trial& trial) {
    TimedCommands commands(trial);
    const test::TestTarget target;
    timeReading(commands);
    timeClaims(commands);
    timeFilesAndBulks(commands);
    timeSending(commands, target);
    timeReviews(commands, target);
    timeUpkeep(commands, kindOfLocation(trial.location) == LocationKind::File);
    return commands.timings;
}

} // namespace oncebook::benchmark
