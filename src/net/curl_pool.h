#pragma once

#include "net/curl.h"

#include <mutex>
#include <vector>

namespace oncebook {

/// Lends handles to any thread. One that has been used has the system's certificates, and perhaps a connection.
class CurlPool {
public:
    template <class Work>
    auto lendTo(const Work& work) {
        std::unique_lock lock(m_mutex);
        Curl curl = m_idle.empty() ? Curl() : std::move(m_idle.back());
        if (!m_idle.empty()) {
            m_idle.pop_back();
        }
        lock.unlock();
        auto result = work(curl);
        lock.lock();
        if (m_idle.size() < mostIdle) {
            m_idle.push_back(std::move(curl));
        }
        return result;
    }

private:
    static constexpr size_t mostIdle = 16;

    std::mutex m_mutex;
    std::vector<Curl> m_idle;
};

} // namespace oncebook
