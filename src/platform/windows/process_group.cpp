#include "platform/process_group.h"

#include <windows.h>

namespace oncebook {

namespace {

std::shared_ptr<void> owning(HANDLE handle) {
    return handle == nullptr ? nullptr : std::shared_ptr<void>(handle, ::CloseHandle);
}

std::shared_ptr<void> openProcess(std::int64_t id) {
    return owning(::OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(id)));
}

} // namespace

void ProcessGroup::lead() noexcept {}

// What the child started in the moment before this stays out of reach.
ProcessGroup::ProcessGroup(std::int64_t child, Reach reach) : m_child(child), m_reach(reach) {
    if (m_reach == Reach::Descendants) {
        m_job = owning(::CreateJobObjectW(nullptr, nullptr));
        ::AssignProcessToJobObject(m_job.get(), openProcess(m_child).get());
    }
}

// A console tells every process in it by itself.
void ProcessGroup::passOn(int /*signal*/) const {}

void ProcessGroup::kill() const {
    if (m_job) {
        ::TerminateJobObject(m_job.get(), STATUS_CONTROL_C_EXIT);
    }
    if (const std::shared_ptr<void> process = openProcess(m_child)) {
        ::TerminateProcess(process.get(), STATUS_CONTROL_C_EXIT);
    }
}

} // namespace oncebook
