// Tries src/platform with real files and processes. It has no Qt, so that a cross-compiler alone can build it.

#include "platform/files.h"
#include "platform/process_group.h"
#include "platform/stop_watcher.h"
#include "platform/this_process.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>
#include <future>
#include <iostream>
#include <thread>

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace {

using namespace oncebook;
using namespace std::chrono_literals;
using Path = std::filesystem::path;

/// Runs this program again, with a role and a file as its arguments.
class Child {
public:
#ifdef _WIN32
    Child(const Path& program, const Path& role, const Path& file, bool /*leads*/) {
        const auto quoted = [](const Path& word) { return L'"' + word.native() + L'"'; };
        m_handle = ::_wspawnl(_P_NOWAIT, program.c_str(), quoted(program).c_str(), role.c_str(), quoted(file).c_str(),
                              nullptr);
        m_id = ::GetProcessId(reinterpret_cast<HANDLE>(m_handle));
    }

    /// As QProcess tells a crash from an exit.
    [[nodiscard]] bool crashes() const {
        int status = 0;
        ::_cwait(&status, m_handle, 0);
        return static_cast<DWORD>(status) >= 0x8000'0000 && static_cast<DWORD>(status) < 0xD000'0000;
    }

    std::intptr_t m_handle;
#else
    Child(const Path& program, const Path& role, const Path& file, bool leads) : m_id(::fork()) {
        if (m_id == 0) {
            if (leads) {
                ProcessGroup::lead();
            }
            ::execl(program.c_str(), program.c_str(), role.c_str(), file.c_str(), nullptr);
            ::_exit(1);
        }
    }

    [[nodiscard]] bool crashes() const {
        int status = 0;
        ::waitpid(static_cast<pid_t>(m_id), &status, 0);
        return WIFSIGNALED(status);
    }
#endif

    [[nodiscard]] std::int64_t id() const { return m_id; }

private:
    std::int64_t m_id = 0;
};

void expect(bool holds, const std::string& what) {
    if (!holds) {
        throw std::runtime_error(what);
    }
    std::cout << "ok: " << what << '\n';
}

bool soon(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(2ms);
    }
    return true;
}

bool isFree(const Path& file) {
    return FileLock(file, file).tryLock();
}

void checkFiles(const Path& folder) {
    const Path file = folder / "ledger";
    std::ofstream(file) << "text";
    expect(!syncFile(file) && !syncFolder(folder), "a file and its folder sync");
    expect(syncFile(folder / "none") == std::errc::no_such_file_or_directory, "a missing file is named as such");

    const FileLock lock(folder / "lock", file);
    expect(lock.tryLock() && !isFree(folder / "lock"), "a lock shuts out another in its process");
    expect(!isFree(folder / "lock"), "closing the other leaves it locked");
    lock.unlock();
    expect(isFree(folder / "lock"), "unlocking frees it");
}

void checkProcesses(const Path& program, const Path& folder) {
    // No one code page has all these letters.
    const Path file = folder / u8"주문 заказ";
    const Child holder(program, "hold", file, false);
    expect(soon([&] { return !isFree(file); }), "an argument keeps its letters, and a lock shuts out another process");
    ProcessGroup(holder.id(), ProcessGroup::Reach::Child).kill();
    expect(holder.crashes(), "a killed child has no exit code");
    expect(soon([&] { return isFree(file); }), "a lock dies with its process");

    const Child parent(program, "delegate", file, true);
    const ProcessGroup group(parent.id(), ProcessGroup::Reach::Descendants);
    expect(soon([&] { return !isFree(file); }), "a grandchild runs");
    group.kill();
    expect(parent.crashes() && soon([&] { return isFree(file); }), "killing a group ends the grandchild");
}

void checkStopping() {
    std::promise<int> heard;
    const StopWatcher watcher([&heard](int signal) { heard.set_value(signal); });
#ifdef _WIN32
    // A console of its own, or the event would reach whatever started this check.
    ::FreeConsole();
    ::AllocConsole();
    ::SetConsoleCtrlHandler(nullptr, FALSE);
    ::GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    constexpr int sent = SIGINT;
#else
    constexpr int sent = SIGTERM;
    static_cast<void>(std::raise(sent));
#endif
    std::future<int> signal = heard.get_future();
    expect(signal.wait_for(30s) == std::future_status::ready && signal.get() == sent, "a request to stop is heard");
}

void play(const Path& program, const std::string& role, const Path& file) {
    if (role == "delegate") {
        const Child holder(program, "hold", file, false);
        static_cast<void>(holder.crashes());
        return;
    }
    const FileLock lock(file, file);
    if (soon([&] { return lock.tryLock(); })) {
        std::this_thread::sleep_for(60s);
    }
}

void checkAll(const Path& program) {
    std::array<char, 16> first{};
    std::array<char, 16> second{};
    expect(fillWithRandom(first) && fillWithRandom(second) && first != second, "random bytes differ");
    expect(!accountName().empty(), "the account has a name");

    const Path folder =
        std::filesystem::temp_directory_path()
        / ("oncebook-platform-" + std::to_string(std::hash<std::string_view>()({first.data(), first.size()})));
    std::filesystem::create_directory(folder);
    checkFiles(folder);
    checkProcesses(program, folder);
    std::filesystem::remove_all(folder);
    checkStopping();
}

} // namespace

int main(int argc, char** argv) try {
    prepareStandardStreams();
    std::cout << std::unitbuf;
    if (const std::vector<std::string> arguments = programArguments(argc, argv); arguments.size() == 2) {
        play(argv[0], arguments[0], std::u8string(arguments[1].begin(), arguments[1].end()));
    } else {
        checkAll(argv[0]);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "FAILED: " << error.what() << '\n';
    return 1;
}
