#include "store/connection.h"

namespace oncebook {

namespace {
/// Filters make statements of their own, so the cache would otherwise grow without end.
constexpr size_t statementsKept = 256;
} // namespace

std::shared_ptr<Statement> Connection::cached(std::string_view sql) {
    if (const auto found = m_statements.find(sql); found != m_statements.end()) {
        const bool running = found->second.use_count() > 1;
        return running ? prepare(sql) : found->second;
    }
    if (m_statements.size() >= statementsKept) {
        m_statements.clear();
    }
    return m_statements.emplace(sql, prepare(sql)).first->second;
}

} // namespace oncebook
