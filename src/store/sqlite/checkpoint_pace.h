#pragma once

#include "core/instant.h"

#include <algorithm>

namespace oncebook {

/// When to fold the log into the file. A page that many claims have changed is written once for all of them, so a
/// large ledger gets a long log: half its own size, from 16 to 512 MiB.
class CheckpointPace {
public:
    /// If a checkpoint is due, how long it may wait for readers. `fileBytes` is called only now and then.
    std::optional<Duration> due(int pagesInLog, const auto& fileBytes) {
        if (pagesInLog < std::exchange(m_pagesInLog, pagesInLog)) {
            m_nextLook = fewestPages;
            m_tries = 0;
        }
        if (pagesInLog < m_nextLook) {
            return std::nullopt;
        }
        const qint64 limit = std::clamp<qint64>(fileBytes() / pageBytes / 2, fewestPages, mostPages);
        if (pagesInLog < limit) {
            m_nextLook = limit;
            return std::nullopt;
        }
        // The log starts afresh only in a gap between readers, so each try that found none is followed by a longer one.
        m_tries = std::min(m_tries + 1, longestTry);
        m_nextLook = pagesInLog + std::max(fewestPages, limit / 4);
        return firstWait * m_tries * m_tries;
    }

private:
    static constexpr qint64 pageBytes = 4096;
    static constexpr qint64 fewestPages = 4096;
    static constexpr qint64 mostPages = 131'072;
    static constexpr Duration firstWait = 100ms;
    static constexpr int longestTry = 4;

    int m_pagesInLog = 0;
    qint64 m_nextLook = fewestPages;
    int m_tries = 0;
};

} // namespace oncebook
