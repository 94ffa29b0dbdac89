#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace oncebook {

/// What `main` was given after the program's name, in UTF-8.
std::vector<std::string> programArguments(int count, char** values);

/// Makes the standard streams pass bytes unchanged, and a terminal read them as UTF-8.
void prepareStandardStreams();

bool errorsGoToTerminal();

/// In UTF-8. Not from the environment, which anybody can set to a colleague's name.
std::string accountName();

[[nodiscard]] bool fillWithRandom(std::span<char> bytes);

/// Or a command would inherit the socket, and keep its port after this process is gone.
void keepFromChildren(std::uintptr_t socket);

} // namespace oncebook
