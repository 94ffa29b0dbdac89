#pragma once

#include "ledger/open_ledger.h"
#include "ledger/requests/decisions.h"
#include "ledger/requests/reports.h"

#include <QRandomGenerator>

namespace oncebook {

/// The shop's ledger, with a clock that the demo's scenes move.
class DemoStage {
public:
    DemoStage(const QString& path, Instant end);

    static constexpr const char* orders = "supplier-order";
    static constexpr const char* messages = "customer-message";
    static constexpr const char* payouts = "seller-payout";
    static constexpr const char* refunds = "refund";
    static constexpr const char* jobs = "maintenance-job";

    /// Scenes are played in the order of their times, whatever order they are written in.
    void schedule(Duration beforeEnd, std::function<void()> scene) {
        m_scenes.emplace(m_end - beforeEnd, std::move(scene));
    }
    /// Returns false if `progress` did.
    bool play(const std::function<bool(double)>& progress);
    void wait(Duration duration) { m_now = m_now.load() + duration; }
    [[nodiscard]] Instant now() const { return m_now; }
    [[nodiscard]] Instant end() const { return m_end; }

    Ledger& ledger() { return *m_ledger; }
    [[nodiscard]] const QString& path() const { return m_path; }
    QRandomGenerator& random() { return m_random; }

    /// The same order for the same number, whenever it is asked for.
    static ClaimKey order(qint64 number, const QString& run);
    QString nextRun() { return QString::number(++m_runs); }
    QString reference(const char* prefix) {
        return prefix + QString::number(m_random.generate64() | (1ULL << 63), 16).right(10).toUpper();
    }

    static Actor automation() { return {.name = "shop-automation", .role = Role::Automation}; }
    /// The ticket is empty for a claim that was refused.
    Ticket claim(ClaimKey request) {
        return m_ledger->call(std::move(request), automation()).ticket.value_or(Ticket{});
    }
    void report(const Ticket& ticket, Report outcome);
    void claimRepeatedly(const ClaimKey& request, int times, Duration firstBeforeEnd, Duration every);
    void decide(const char* who, const ClaimKey& about, Decision decision);

private:
    QString m_path;
    Instant m_end;
    std::atomic<Instant> m_now;
    std::unique_ptr<Ledger> m_ledger;
    std::multimap<Instant, std::function<void()>> m_scenes;
    QRandomGenerator m_random{4821};
    qint64 m_runs = 71'000;
};

/// Each returns the number of items that its scenes will make.
qint64 scheduleIncidents(DemoStage& stage);
qint64 scheduleHalfFinishedBatch(DemoStage& stage, int size);
void scheduleOrdinaryDays(DemoStage& stage, qint64 items);

} // namespace oncebook
