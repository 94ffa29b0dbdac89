#include "platform/this_process.h"

#include <windows.h>
// These need that one first.
#include <bcrypt.h>
#include <lmcons.h>
#include <shellapi.h>

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <io.h>

namespace oncebook {

namespace {

std::string toUtf8(std::wstring_view wide) {
    std::string text(wide.size() * 3, '\0');
    text.resize(::WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                      static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

} // namespace

// Those of `main` are in the local code page, which would turn different keys into the same question marks.
std::vector<std::string> programArguments(int count, char** /*values*/) {
    wchar_t** wide = ::CommandLineToArgvW(::GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; wide != nullptr && i < count; ++i) {
        arguments.push_back(toUtf8(wide[i]));
    }
    ::LocalFree(wide);
    return arguments;
}

void prepareStandardStreams() {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        static_cast<void>(::_setmode(::_fileno(stream), _O_BINARY));
    }
    ::SetConsoleOutputCP(CP_UTF8);
}

bool errorsGoToTerminal() {
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_ERROR_HANDLE), &mode) != 0
           && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::string accountName() {
    std::array<wchar_t, UNLEN + 1> name{};
    DWORD length = UNLEN + 1;
    return ::GetUserNameW(name.data(), &length) != 0 ? toUtf8(name.data()) : "unknown-account";
}

bool fillWithRandom(std::span<char> bytes) {
    return ::BCryptGenRandom(nullptr, reinterpret_cast<PUCHAR>(bytes.data()), static_cast<ULONG>(bytes.size()),
                             BCRYPT_USE_SYSTEM_PREFERRED_RNG)
           >= 0;
}

void keepFromChildren(std::uintptr_t socket) {
    ::SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}

} // namespace oncebook
