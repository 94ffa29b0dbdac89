#include "cli/dispatch.h"

#include "cli/command.h"

namespace oncebook::cli {

std::vector<Command> allCommands() {
    std::vector<Command> all;
    for (const auto group : {setupCommands, flowCommands, tokenCommands, serveCommands, claimCommands, sendingCommands,
                             drillCommands, itemCommands, decideCommands, bulkCommands, incidentCommands, alertCommands,
                             channelCommands, copyCommands, retentionCommands, fileCommands, referenceCommands}) {
        all.append_range(group());
    }
    return all;
}

namespace {

/// Of every command, or of those that start with `group`.
QString overview(const std::vector<Command>& commands, const QString& group) {
    std::vector<QStringList> rows;
    QString example = "oncebook init\n  oncebook flow add invoice-mail\n  oncebook run invoice-mail INV-1042 -- "
                      "./send-invoice INV-1042";
    for (const Command& command : commands) {
        if (!QString(command.name).startsWith(group)) {
            continue;
        }
        if (rows.empty() && !group.isEmpty()) {
            example = QString(command.example).replace("\n", "\n  ");
        }
        rows.push_back({QString("  ") + command.name, command.summary});
    }
    return "Usage: oncebook COMMAND [OPTIONS] [ARGUMENTS]\n\nCommands:\n" + formatTable(rows) + "\n\nExample:\n  "
           + example + "\n\nEach command has its own --help.";
}

/// Lets the options that every command has stand before its name too.
void moveLeadingOptions(QStringList& arguments) {
    QStringList leading;
    while (arguments.value(0) == u"--json" || arguments.value(0).startsWith("--ledger")) {
        const bool hasValue = arguments.first() == u"--ledger" && arguments.size() > 1;
        leading << arguments.takeFirst();
        if (hasValue) {
            leading << arguments.takeFirst();
        }
    }
    const qsizetype end = arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
    if (!arguments.isEmpty()) {
        arguments = arguments.first(end) + leading + arguments.sliced(end);
    }
}

Exit runCommand(const Command& command, const QStringList& arguments) {
    try {
        Invocation invocation(command, arguments);
        if (invocation.has("help") || invocation.has("h")) {
            say(helpFor(command));
            return Exit::Ok;
        }
        return command.run(invocation);
    } catch (const UsageError& error) {
        complain(error.message() + QString(" See “oncebook %1 --help”.").arg(command.name));
        return Exit::Usage;
    }
}

Exit findAndRun(QStringList arguments) {
    moveLeadingOptions(arguments);
    if (arguments.value(0) == u"help") {
        arguments = arguments.mid(1) << "--help";
    }
    const std::vector<Command> commands = allCommands();
    QString group;
    for (const Command& command : commands) {
        const QStringList words = QString(command.name).split(u' ');
        if (arguments.mid(0, words.size()) == words) {
            return runCommand(command, arguments.mid(words.size()));
        }
        if (words.first() == arguments.value(0)) {
            group = words.first() + u' ';
        }
    }
    const QString next = arguments.value(group.isEmpty() ? 0 : 1);
    if (next == u"--version") {
        say("oncebook " ONCEBOOK_VERSION);
        return Exit::Ok;
    }
    if (next.isEmpty() || next == u"--help" || next == u"-h") {
        say(overview(commands, group));
        return next.isEmpty() ? Exit::Usage : Exit::Ok;
    }
    complain(QString("There is no command “%1%2”. See “oncebook %1--help”.").arg(group, next));
    return Exit::Usage;
}

} // namespace

Exit dispatch(QStringList arguments) {
    try {
        return findAndRun(std::move(arguments));
    } catch (const Failure& failure) {
        complain(failure.message());
        return Exit::Error;
    }
}

} // namespace oncebook::cli
