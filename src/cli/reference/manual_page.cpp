#include "cli/reference/manual_page.h"

namespace oncebook::cli {

namespace {

constexpr const char* manualOpening =
    R"roff(.TH ONCEBOOK 1 "" "Oncebook )roff" ONCEBOOK_VERSION R"roff(" "User Commands"
.nh
.ad l
.SH NAME
oncebook \- a ledger that keeps an automation from doing the same thing twice
.SH SYNOPSIS
.B oncebook
.I COMMAND
.RI [ OPTIONS ]
.RI [ ARGUMENTS ]
.SH DESCRIPTION
Automations claim a business key before an outside effect, such as an order, a message or a payout.
A key is granted again only when its last attempt is known not to have happened.
.PP
.B oncebook
guards commands, serves the HTTP API, and reads and decides on what got stuck.
.SH OPTIONS
Every command takes these.)roff";

constexpr const char* manualClosing = R"roff(.SH EXIT STATUS
0 is success, 1 an error, and 2 wrong usage.
Codes from 10 up are the ledger's answers, and are given with the commands above.
.SH ENVIRONMENT
.TP
.B ONCEBOOK_LEDGER
The ledger, unless \fB\-\-ledger\fR names one.
.TP
.BR ONCEBOOK_FLOW ", " ONCEBOOK_KEY
Set for the command that \fBoncebook run\fR guards.
.SH FILES
.TP
.I \(ti/.local/share/oncebook/ledger.db
The default ledger.
.TP
.I /etc/oncebook/service.env
The ledger, options and secrets of \fBoncebook.service\fR.
.SH SEE ALSO
.BR oncebook\-console (1)
.PP
The full manual starts at \fIshare/doc/oncebook/README.md\fR under the installation's prefix.)roff";

/// Roff would turn ASCII quotes and hyphens into typographic ones, which a shell does not take when they are pasted.
QString roffCharacter(char32_t code) {
    static const std::map<char32_t, const char*> named{{U'\\', "\\e"},  {U'-', "\\-"},   {U'\'', "\\(aq"},
                                                       {U'"', "\\(dq"}, {U'`', "\\(ga"}, {U'^', "\\(ha"},
                                                       {U'~', "\\(ti"}};
    if (const auto found = named.find(code); found != named.end()) {
        return found->second;
    }
    if (code < 0x80) {
        return QChar(code);
    }
    return "\\[u" + QString::number(code, 16).toUpper().rightJustified(4, u'0') + u']';
}

QString roffText(const QString& text) {
    QString escaped;
    for (const char32_t code : text.toStdU32String()) {
        // A dot at the start of a line would make it a request.
        if (code == U'.' && (escaped.isEmpty() || escaped.endsWith(u'\n'))) {
            escaped += "\\&";
        }
        escaped += roffCharacter(code);
    }
    return escaped;
}

QStringList roffOptions(const std::vector<Option>& options) {
    QStringList lines;
    for (const Option& option : options) {
        const QString value = option.value == nullptr ? QString() : " \\fI" + roffText(option.value) + "\\fR";
        lines << ".TP" << R"(\fB\-\-)" + roffText(option.name) + "\\fR" + value << roffText(option.help);
    }
    return lines;
}

QStringList roffCommand(const Command& command) {
    const QString usage = QString(R"(\fBoncebook %1\fR [\fIOPTIONS\fR] %2)")
                              .arg(roffText(command.name), roffText(command.arguments))
                              .trimmed();
    QStringList lines{".SS " + roffText(command.name), usage, ".PP", roffText(command.summary)};
    for (const QString& paragraph : QString(command.details).split("\n\n", Qt::SkipEmptyParts)) {
        lines << ".PP" << roffText(paragraph);
    }
    lines << roffOptions(command.options);
    lines << ".PP" << "Example:" << ".RS 4" << ".EX" << roffText(command.example) << ".EE" << ".RE";
    return lines;
}

} // namespace

QString manualPage(const std::vector<Command>& commands) {
    QStringList lines{manualOpening};
    // A command with no options of its own has just those that all share.
    lines << roffOptions(optionsOf({})) << ".SH COMMANDS";
    for (const Command& command : commands) {
        lines << roffCommand(command);
    }
    lines << manualClosing;
    return lines.join(u'\n');
}

} // namespace oncebook::cli
