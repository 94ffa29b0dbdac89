#include "cli/reference/command_words.h"
#include "cli/reference/completion.h"

namespace oncebook::cli {

namespace {

constexpr const char* bashScript = R"sh(# Completion for bash, written by "oncebook completion bash".

_oncebook_describe() {
    members='' options='' with_value='' with_file='' argument=''
    case $1 in
%1
    esac
}

_oncebook_offer() {
    mapfile -t COMPREPLY < <(compgen "$@")
}

# With no replies, readline completes and quotes file names itself.
_oncebook_files() {
    compopt -o default 2>/dev/null
}

_oncebook() {
    local members options with_value with_file argument name='' awaited='' dashes=0 at word
    local current=${COMP_WORDS[COMP_CWORD]}
    COMPREPLY=()
    _oncebook_describe ''
    for ((at = 1; at < COMP_CWORD && !dashes; at++)); do
        word=${COMP_WORDS[at]}
        if [[ $awaited ]]; then
            # Bash cuts words at = and :, so one value can be several of them.
            [[ $word == [=:] || ${COMP_WORDS[at + 1]} == [=:] ]] || awaited=''
        elif [[ $word == -- ]]; then
            dashes=$at
        elif [[ $word == -* ]]; then
            [[ " $with_value " != *" $word "* ]] || awaited=$word
        elif [[ $members && $name$word != help ]]; then
            name+=${name:+ }$word
            _oncebook_describe "$name"
        fi
    done

    if [[ $awaited ]]; then
        [[ " $with_file " != *" $awaited "* ]] || _oncebook_files
    elif ((dashes)) && [[ $argument == program ]]; then
        ((COMP_CWORD > dashes + 1)) || _oncebook_offer -c -- "$current"
        _oncebook_files
    elif ((!dashes)) && [[ $current == -* ]]; then
        _oncebook_offer -W "$options" -- "$current"
    elif [[ $argument == file ]]; then
        _oncebook_files
    else
        _oncebook_offer -W "$members" -- "$current"
    fi
    return 0
}

complete -F _oncebook oncebook)sh";

QString bashWords(const QString& variable, const QStringList& words) {
    return words.isEmpty() ? QString() : u' ' + variable + u'=' + shellQuoted(words.join(u' '));
}

QString bashOptions(const Command& command) {
    QStringList all;
    QStringList withValue;
    QStringList withFile;
    for (const Option& option : optionsOf(command)) {
        all << QString("--") + option.name;
        if (option.value != nullptr) {
            withValue << all.last();
        }
        if (takesFile(option)) {
            withFile << all.last();
        }
    }
    return bashWords("options", all) + bashWords("with_value", withValue) + bashWords("with_file", withFile);
}

} // namespace

QString bashCompletion(const std::vector<Command>& commands) {
    QStringList cases;
    const auto addCase = [&cases](const QString& name, const QString& assignments) {
        cases << "    " + shellQuoted(name) + u')' + assignments + " ;;";
    };
    for (const auto& [group, members] : wordsByGroup(commands)) {
        QStringList words;
        for (const CommandWord& member : members) {
            words << member.word;
        }
        addCase(group, bashWords("members", words) + (group.isEmpty() ? bashOptions({}) : " options=--help"));
    }
    for (const Command& command : commands) {
        addCase(command.name, bashOptions(command) + (takesFile(command) ? " argument=file" : "")
                                  + (takesProgram(command) ? " argument=program" : ""));
    }
    return QString(bashScript).arg(cases.join(u'\n'));
}

} // namespace oncebook::cli
