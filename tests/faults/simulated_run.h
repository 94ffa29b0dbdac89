#pragma once

#include "ledger/requests/reports.h"
#include "scene.h"

namespace oncebook::test {

/// An automation that claims, acts and reports. It never lies, but it crashes, loses replies and repeats itself.
class SimulatedRun : public Player {
public:
    SimulatedRun(Scene& scene, const QString& name, JsonText payload);
    /// A platform's Retry button: the step that failed runs again with the old ticket, and does not claim.
    SimulatedRun(const SimulatedRun& failed, const QString& name);

    void step() override;
    [[nodiscard]] bool isGone() const override { return m_stage == Stage::Gone; }
    [[nodiscard]] bool showsAsFailed() const { return isGone() && m_ticket && !m_succeeded; }

private:
    enum class Stage { Claiming, Working, Reporting, Gone };

    void claim();
    void heartbeat();
    void act();
    void report();
    void end();

    Scene& m_scene;
    Actor m_actor;
    JsonText m_payload;
    Stage m_stage = Stage::Claiming;
    std::optional<Auditor::Deed> m_deed;
    QString m_grant; ///< the ticket that the ledger gave, whether or not it arrived
    std::optional<Ticket> m_ticket;
    ReportResult m_result = ReportResult::Unknown;
    bool m_isRetry = false;
    bool m_succeeded = false;
};

} // namespace oncebook::test
