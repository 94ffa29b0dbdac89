#include "cli/reference/completion.h"
#include "cli/reference/manual_page.h"

namespace oncebook::cli {

namespace {

Exit printManual(Invocation& /*call*/) {
    say(manualPage(allCommands()));
    return Exit::Ok;
}

Exit printCompletion(Invocation& call) {
    const std::map<QString, decltype(&bashCompletion)> writers{
        {"bash", bashCompletion}, {"zsh", zshCompletion}, {"fish", fishCompletion}};
    const auto writer = writers.find(call.argument(0));
    if (writer == writers.end()) {
        throw UsageError(QString("SHELL is bash, zsh or fish, not “%1”.").arg(call.argument(0)));
    }
    say(writer->second(allCommands()));
    return Exit::Ok;
}

} // namespace

std::vector<Command> referenceCommands() {
    return {
        {.name = "manual",
         .arguments = "",
         .summary = "Print the help of every command as a man page.",
         .example = "oncebook manual | man -l -",
         .run = printManual},
        {.name = "completion",
         .arguments = "SHELL",
         .summary = "Print the script that completes commands and options in bash, zsh or fish.",
         .example = "source <(oncebook completion bash)",
         .run = printCompletion},
    };
}

} // namespace oncebook::cli
