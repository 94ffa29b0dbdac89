#pragma once

#include "ledger/open_ledger.h"
#include "ledger/requests/claims.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace oncebook::test {

/// Synthetic traffic whose causes are known, played through a real ledger. Stories overlap in time, and their gaps
/// have jitter. Some are innocent, and only look like duplicates.
class Traffic {
public:
    struct Story {
        QString label; ///< a cause's name, or "none"
        QString flow;
        QString key;
        bool happenedTwice = false;
    };

    explicit Traffic(quint32 seed);

    /// So many of each cause, and twice as many innocent ones.
    const std::vector<Story>& play(int each);
    Ledger& ledger() { return *m_ledger; }

private:
    void overlap();
    void redelivery();
    void retry();
    void changed();
    void manualRerun();
    void loop();
    void spinning();
    void unstableKey();
    void unknown();
    void innocent();

    /// Starts a story at a random time, and returns its usual claim.
    ClaimKey begin(const char* label);
    void then(Duration gap, std::function<void()> step);
    /// If the claim is granted, the work is reported done a little later.
    void claim(Duration gap, const ClaimKey& request, bool inNewRun = true);
    Duration between(Duration low, Duration high);
    Duration jittered(Duration gap, double part);
    int oneOf(int count) { return m_random.bounded(count); }
    [[nodiscard]] ClaimKey withPayload(ClaimKey request, const QString& more) const;
    [[nodiscard]] QString stamp();

    QRandomGenerator m_random;
    QTemporaryDir m_folder;
    std::atomic<Instant> m_now;
    Instant m_writingAt;
    std::unique_ptr<Ledger> m_ledger;
    std::multimap<Instant, std::function<void()>> m_steps;
    std::vector<Story> m_stories;
    QString m_order;
    int m_runs = 5000;
};

} // namespace oncebook::test
