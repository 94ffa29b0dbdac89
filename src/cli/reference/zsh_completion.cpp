#include "cli/reference/command_words.h"
#include "cli/reference/completion.h"

namespace oncebook::cli {

namespace {

constexpr const char* zshScript = R"sh(#compdef oncebook
# Completion for zsh, written by "oncebook completion zsh".

_oncebook_describe() {
    members=() specs=() argument=''
    case $1 in
%1
    esac
}

_oncebook() {
    local name='' argument
    local -a members specs
    local -i at dashes
    _oncebook_describe ''
    for ((at = 2; at < CURRENT && $#members; at++)); do
        case $name:$words[at] in
        :--ledger) ((++at < CURRENT)) || { _files; return } ;;
        :-* | :help) ;;
        *) name+=${name:+ }$words[at]; _oncebook_describe $name ;;
        esac
    done
    if (($#members)) && [[ $PREFIX != -* ]]; then
        _describe command members
        return
    fi

    # The rest is completed as if the last word of the command's name were the program.
    shift $((at - 2)) words
    ((CURRENT -= at - 2))
    dashes=$words[(ie)--]
    if [[ $argument == program ]] && ((dashes < CURRENT)); then
        shift $dashes words
        ((CURRENT -= dashes))
        _normal
    elif [[ $argument == file ]]; then
        _arguments -S : $specs '*:file:_files'
    else
        _arguments -S : $specs '*: : '
    fi
}

if [[ $funcstack[1] == _oncebook ]]; then
    _oncebook "$@"
else
    compdef _oncebook oncebook
fi)sh";

/// As a part of what _arguments and _describe take.
QString zshField(const QString& text) {
    return text.simplified().replace("\\", "\\\\").replace(":", "\\:");
}

QString zshArray(const QString& variable, const QStringList& elements) {
    QString array = u' ' + variable + "=(";
    for (const QString& element : elements) {
        array += "\n        " + shellQuoted(element);
    }
    return array + u')';
}

QString zshOptions(const Command& command) {
    QStringList specifications;
    for (const Option& option : optionsOf(command)) {
        const QString help = zshField(option.help).replace("[", "\\[").replace("]", "\\]");
        // The table does not say which options can be repeated, so all that take a value stay on offer.
        specifications << (option.value == nullptr ? QString("--%1[%2]").arg(option.name, help)
                                                   : QString("*--%1=[%2]:%3:%4")
                                                         .arg(option.name, help, zshField(option.value),
                                                              takesFile(option) ? "_files" : " "));
    }
    return zshArray("specs", specifications);
}

} // namespace

QString zshCompletion(const std::vector<Command>& commands) {
    QStringList cases;
    const auto addCase = [&cases](const QString& name, const QString& assignments) {
        cases << "    " + shellQuoted(name) + u')' + assignments + " ;;";
    };
    for (const auto& [group, members] : wordsByGroup(commands)) {
        QStringList described;
        for (const CommandWord& member : members) {
            described << member.word + u':' + zshField(member.summary);
        }
        addCase(group, zshArray("members", described) + (group.isEmpty() ? zshOptions({}) : " specs=(--help)"));
    }
    for (const Command& command : commands) {
        addCase(command.name, zshOptions(command) + (takesFile(command) ? " argument=file" : "")
                                  + (takesProgram(command) ? " argument=program" : ""));
    }
    return QString(zshScript).arg(cases.join(u'\n'));
}

} // namespace oncebook::cli
