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
        Curl curl = take();
        auto result = work(curl);
        const std::scoped_lock lock(m_mutex);
        if (m_idle.size() < mostIdle) {
            m_idle.push_back(std::move(curl));
        }
        return result;
    }

private:
    static constexpr size_t mostIdle = 16;

    Curl take() {
        const std::scoped_lock lock(m_mutex);
        if (m_idle.empty()) {
            return {};
        }
        Curl curl = std::move(m_idle.back());
        m_idle.pop_back();
        return curl;
    }

    std::mutex m_mutex;
    std::vector<Curl> m_idle;
};

} // namespace oncebook
