#pragma once

#include "cli/exit_code.h"
#include "cli/output.h"
#include "core/flow_settings.h"
#include "ledger/open_ledger.h"

#include <QCommandLineParser>

namespace oncebook::cli {

class Invocation;

struct Option {
    const char* name;
    const char* value; ///< null for a flag
    const char* help;
};

struct Command {
    const char* name; ///< one word, or two
    /// As the help shows them, which also says how many there are: `FLOW KEY`, `[FILTER ...]`.
    const char* arguments;
    const char* summary;
    const char* details = "";
    std::vector<Option> options;
    const char* example;
    Exit (*run)(Invocation&);
};

/// A mistake in how a command was called.
struct UsageError : Failure {
    explicit UsageError(const QString& message) : Failure(Problem::BadRequest, message) {}
};

/// One call of a command: its arguments, and the ledger that they name.
class Invocation {
public:
    Invocation(const Command& command, const QStringList& arguments);

    [[nodiscard]] QString argument(qsizetype index) const { return m_arguments.at(index); }
    [[nodiscard]] QStringList argumentsFrom(qsizetype index) const { return m_arguments.mid(index); }
    /// Arguments written as NAME=VALUE.
    [[nodiscard]] SettingValues settingsFrom(qsizetype index) const;
    [[nodiscard]] bool has(const char* option) const { return m_parser.isSet(option); }
    [[nodiscard]] QString text(const char* option) const { return m_parser.value(option); }
    [[nodiscard]] QStringList texts(const char* option) const { return m_parser.values(option); }
    /// Each value of a repeatable option, cut at its first equals sign.
    [[nodiscard]] std::vector<std::pair<QString, QString>> pairs(const char* option) const;
    [[nodiscard]] QString required(const char* option) const;
    [[nodiscard]] std::optional<qint64> number(const char* option, qint64 lowest, qint64 highest) const;
    template <NamedEnum E>
    [[nodiscard]] std::optional<E> choice(const char* option) const {
        return has(option) ? std::optional(parseEnum<E>(text(option).replace(u'-', u'_'))) : std::nullopt;
    }
    /// Given in place, as `@FILE`, or as `-` for standard input.
    [[nodiscard]] QByteArray bytes(const char* option, qsizetype limit) const;
    [[nodiscard]] JsonText json(const char* option) const;

    [[nodiscard]] QString location() const {
        return ledgerLocation(has("ledger") ? std::optional(text("ledger")) : std::nullopt);
    }
    Ledger& ledger();
    /// For a service: from the environment, or else the keychain.
    [[nodiscard]] Credentials credentials() const;

    /// Prints the object that HTTP would give with --json, and otherwise calls `inWords`.
    template <class Result, class InWords>
    void show(const Result& result, const InWords& inWords) const {
        if (has("json")) {
            printLine(toJson(result));
        } else {
            inWords();
        }
    }

private:
    QCommandLineParser m_parser;
    QStringList m_arguments;
    std::unique_ptr<Ledger> m_ledger;
};

/// What every command that asks for work can say about it.
std::vector<Option> workOptions();

/// Its own, and then those that every command has.
std::vector<Option> optionsOf(const Command& command);
QString helpFor(const Command& command);

std::vector<Command> allCommands();

std::vector<Command> setupCommands();
std::vector<Command> referenceCommands();
std::vector<Command> flowCommands();
std::vector<Command> tokenCommands();
std::vector<Command> serveCommands();
std::vector<Command> claimCommands();
std::vector<Command> fileCommands();
std::vector<Command> sendingCommands();
std::vector<Command> drillCommands();
std::vector<Command> itemCommands();
std::vector<Command> decideCommands();
std::vector<Command> bulkCommands();
std::vector<Command> incidentCommands();
std::vector<Command> alertCommands();
std::vector<Command> channelCommands();
std::vector<Command> copyCommands();
std::vector<Command> retentionCommands();

} // namespace oncebook::cli
