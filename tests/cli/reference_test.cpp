#include "cli/reference/completion.h"
#include "cli/reference/manual_page.h"
#include "support/program.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace oncebook::test {

class ReferenceTest : public QObject {
    Q_OBJECT

    static constexpr const char* awkward = R"(.It's "a\b" [c]: $(echo d) `e` %1 %2 ~f^ “é” \)";

    QTemporaryDir m_folder;

    /// The real ones, and some with awkward texts and with names that start alike.
    static std::vector<cli::Command> commands() {
        std::vector<cli::Command> all = cli::allCommands();
        for (const char* name : {"zone", "zones add", "zones drop"}) {
            all.push_back({.name = name,
                           .arguments = "",
                           .summary = awkward,
                           .details = "First\n.SH second\n'third\n\nfourth",
                           .options = {{"odd", "A:B", awkward}, {"two-lines", nullptr, "One\ntwo"}},
                           .example = "printf '%s\\n' \"a\"\n./next --line"});
        }
        return all;
    }

    /// What the program prints, complaints included, in a folder where the file `written` has that text.
    QString printed(const QString& written, const QString& program, const QStringList& arguments) {
        QFile file(m_folder.filePath("written"));
        if (!file.open(QIODevice::WriteOnly) || file.write(written.toUtf8() + '\n') < 0 || !file.flush()) {
            return file.errorString();
        }
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("env", QStringList{"HOME=" + m_folder.path(), "LC_ALL=C.UTF-8", program} + arguments);
        process.waitForFinished();
        return QString(process.readAll()).trimmed();
    }

    /// `line` has a space wherever bash would cut it.
    QString bashOffers(const QString& line) {
        const QString complete = R"(source ./written; compopt() { echo FILES; }
            COMP_WORDS=(oncebook "$@") COMP_CWORD=$#; _oncebook; echo "${COMPREPLY[*]}")";
        return printed(cli::bashCompletion(commands()), "bash", QStringList{"-c", complete, "bash"} + line.split(u' '));
    }

private slots:
    void bashCompletes_data() {
        QTest::addColumn<QString>("offers");
        QTest::newRow("zon") << "zone zones";
        QTest::newRow("zones ") << "add drop";
        QTest::newRow("zone ") << "";
        QTest::newRow("zone --") << "--odd --two-lines --ledger --json --help";
        QTest::newRow("zones add x --t") << "--two-lines";
        QTest::newRow("zones add --odd ") << "";
        QTest::newRow("zone --odd a : b --t") << "--two-lines";
        QTest::newRow("zone -- --t") << "";
        QTest::newRow("help zones d") << "drop";
        QTest::newRow("--json --ledger zone zones d") << "drop";
        QTest::newRow("--ledger = zone zones d") << "drop";
        QTest::newRow("--ledger ") << "FILES";
        QTest::newRow("drill --report = ") << "FILES";
        QTest::newRow("import ") << "FILES";
        QTest::newRow("run mail K-1 -- curl --le") << "FILES";
        QTest::newRow("nothing ") << "";
    }
    void bashCompletes() {
        QFETCH(const QString, offers);
        QCOMPARE(bashOffers(QTest::currentDataTag()), offers);
    }

    void zshGetsTextsAsTheyAre() {
        if (QStandardPaths::findExecutable("zsh").isEmpty()) {
            QSKIP("zsh is not installed");
        }
        const QString show = "compdef() {}; source ./written; _oncebook_describe zone; print -rl -- $specs[1,2]";
        QCOMPARE(printed(cli::zshCompletion(commands()), "zsh", {"-fc", show}),
                 QString(R"(*--odd=[.It's "a\\b" \[c\]\: $(echo d) `e` %1 %2 ~f^ “é” \\]:A\:B: )"
                         "\n--two-lines[One two]"));
    }

    void fishCompletes() {
        if (QStandardPaths::findExecutable("fish").isEmpty()) {
            QSKIP("fish is not installed");
        }
        const auto offers = [this](const QString& line) {
            return printed(cli::fishCompletion(commands()), "fish",
                           {"--no-config", "-c", "source ./written; complete -C 'oncebook " + line + u'\''});
        };
        QCOMPARE(offers("--ledger zone zones dr"), QString("drop\t") + awkward);
        QCOMPARE(offers("zone x --tw"), "--two-lines\tOne two");
        QCOMPARE(offers("zone "), "");
    }

    void theManualShowsTextsAsTheyAre() {
        const QString page =
            printed(cli::manualPage(commands()), "groff", {"-man", "-ww", "-Tutf8", "-P-cbou", "-rLL=200n", "written"});
        QVERIFY2(!page.contains("troff:"), qPrintable(page));
        QCOMPARE(page.count(awkward), 6);
        QVERIFY(page.simplified().contains("First .SH second 'third fourth"));
        QVERIFY(page.simplified().contains("printf '%s\\n' \"a\" ./next --line"));
        for (const cli::Command& command : commands()) {
            QVERIFY2(page.contains(QString("oncebook %1 [OPTIONS]").arg(command.name)), command.name);
        }
    }

    void anUnknownShellIsWrongUsage() {
        const Ended ended = runProgram(m_folder.filePath("ledger.db"), {"completion", "csh"});
        QCOMPARE(ended.code, 2);
        QCOMPARE(ended.output, "");
    }
};

ONCEBOOK_SUITE(ReferenceTest);

} // namespace oncebook::test

#include "reference_test.moc"
