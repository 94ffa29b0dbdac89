#include "platform/this_process.h"

#include <array>
#include <fcntl.h>
#include <pwd.h>
#include <sys/random.h>
#include <unistd.h>

namespace oncebook {

std::vector<std::string> programArguments(int count, char** values) {
    return {values + std::min(count, 1), values + count};
}

void prepareStandardStreams() {}

bool errorsGoToTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

std::string accountName() {
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> buffer{};
    ::getpwuid_r(::geteuid(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr ? found->pw_name : "uid-" + std::to_string(::geteuid());
}

bool fillWithRandom(std::span<char> bytes) {
    return ::getentropy(bytes.data(), bytes.size()) == 0;
}

void keepFromChildren(std::uintptr_t socket) {
    ::fcntl(static_cast<int>(socket), F_SETFD, FD_CLOEXEC);
}

} // namespace oncebook
