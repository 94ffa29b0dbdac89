#include "cli/reference/command_words.h"

namespace oncebook::cli {

std::map<QString, std::vector<CommandWord>> wordsByGroup(const std::vector<Command>& commands) {
    std::map<QString, std::vector<CommandWord>> groups;
    for (const Command& command : commands) {
        const QStringList words = QString(command.name).split(u' ');
        groups[words.size() > 1 ? words.first() : QString()].push_back(
            {.word = words.last(), .summary = QString(command.summary).simplified()});
    }
    std::vector<CommandWord>& firstWords = groups[QString()];
    for (const auto& [group, members] : groups) {
        if (group.isEmpty()) {
            continue;
        }
        QStringList names;
        for (const CommandWord& member : members) {
            names << member.word;
        }
        firstWords.push_back({.word = group, .summary = names.join(", ")});
    }
    return groups;
}

bool takesFile(const Option& option) {
    return QString(option.value).contains("FILE");
}

bool takesFile(const Command& command) {
    return QString(command.arguments).contains("FILE");
}

bool takesProgram(const Command& command) {
    return QString(command.arguments).contains("-- COMMAND");
}

QString shellQuoted(QString text) {
    return u'\'' + text.replace("'", R"('\'')") + u'\'';
}

} // namespace oncebook::cli
