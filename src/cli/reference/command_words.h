#pragma once

#include "cli/command.h"

namespace oncebook::cli {

struct CommandWord {
    QString word;
    QString summary;
};

/// The words that can follow each group's name, such as `flow`. The first words are under the empty name.
std::map<QString, std::vector<CommandWord>> wordsByGroup(const std::vector<Command>& commands);

bool takesFile(const Option& option);
bool takesFile(const Command& command);
/// Whether what follows `--` is another program's command line.
bool takesProgram(const Command& command);

/// As one literal word of bash or zsh.
QString shellQuoted(QString text);

} // namespace oncebook::cli
