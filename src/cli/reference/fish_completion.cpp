#include "cli/reference/command_words.h"
#include "cli/reference/completion.h"

namespace oncebook::cli {

namespace {

constexpr const char* fishScript = R"sh(# Completion for fish, written by "oncebook completion fish".

# Whether the words so far name this command or group. With no words, whether they name none yet.
function __oncebook_at
    set -l words (commandline -opc)[2..]
    while string match -qr -- '^(-|help$)' "$words[1]"
        test "$words[1]" = --ledger; and set -e words[1]
        set -e words[1]
    end
    if contains -- "$words[1]" %1
        test "$words[1..2]" = "$argv"
    else
        test "$words[1]" = "$argv"
    end
end

function __oncebook_program
    set -l words (commandline -opc)
    set -l dashes (contains -i -- -- $words); or return
    set -e words[1..$dashes]
    complete -C (string join -- ' ' (string escape -- $words) (commandline -ct))
end

complete -c oncebook -f
%2)sh";

QString fishQuoted(const QString& text) {
    return u'\'' + text.simplified().replace("\\", "\\\\").replace("'", "\\'") + u'\'';
}

QString fishRule(const QString& name, const QString& offer) {
    return "complete -c oncebook -n " + fishQuoted("__oncebook_at " + name) + u' ' + offer;
}

QStringList fishOptions(const Command& command) {
    QStringList rules;
    for (const Option& option : optionsOf(command)) {
        QString offer = QString("-l ") + option.name;
        if (option.value != nullptr) {
            offer += takesFile(option) ? " -r -F" : " -x";
        }
        rules << fishRule(command.name, offer + " -d " + fishQuoted(option.help));
    }
    return rules;
}

} // namespace

QString fishCompletion(const std::vector<Command>& commands) {
    QStringList groups;
    QStringList rules = fishOptions({});
    for (const auto& [group, members] : wordsByGroup(commands)) {
        groups << group;
        for (const CommandWord& member : members) {
            rules << fishRule(group, "-a " + member.word + " -d " + fishQuoted(member.summary));
        }
    }
    for (const Command& command : commands) {
        rules << fishOptions(command);
        if (takesFile(command)) {
            rules << fishRule(command.name, "-F");
        }
        if (takesProgram(command)) {
            rules << fishRule(command.name, "-a '(__oncebook_program)'");
        }
    }
    return QString(fishScript).arg(groups.join(u' ').trimmed(), rules.join(u'\n'));
}

} // namespace oncebook::cli
