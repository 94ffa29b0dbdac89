#include "simulated_run.h"

namespace oncebook::test {

SimulatedRun::SimulatedRun(Scene& scene, const QString& name, JsonText payload)
    : m_scene(scene), m_actor{.name = name, .role = Role::Automation}, m_payload(std::move(payload)) {}

SimulatedRun::SimulatedRun(const SimulatedRun& failed, const QString& name)
    : m_scene(failed.m_scene), m_actor{.name = name, .role = Role::Automation}, m_stage(Stage::Working),
      m_deed(m_scene.auditor.retryOf(failed.m_deed.value())), m_ticket(failed.m_ticket), m_isRetry(true) {
    m_scene.note(name + ", a Retry of " + failed.m_actor.name + u',', "starts");
}

void SimulatedRun::step() {
    if (m_scene.dice.oneIn(14)) {
        m_scene.note(m_actor.name, "crashes");
        end();
    } else if (m_stage == Stage::Claiming) {
        claim();
    } else if (m_stage == Stage::Reporting) {
        report();
    } else if (m_scene.dice.oneIn(4)) {
        heartbeat();
    } else {
        act();
    }
}

void SimulatedRun::claim() {
    const ClaimKey request{.flow = World::flow,
                           .key = m_scene.key,
                           .work = {.payload = m_payload, .run = m_actor.name},
                           .requestId = m_actor.name};
    m_scene.ask(request, m_actor, [this](const ClaimResult& result) {
        m_scene.shown = result.item.item;
        m_scene.note(m_actor.name, "claims", nameOf(result.outcome));
        if (result.proceed && m_grant.isEmpty()) {
            m_deed = m_scene.auditor.granted();
            m_grant = result.ticket->text();
            if (m_scene.world.isPaused) {
                m_scene.auditor.object("granted in a paused flow");
            }
        } else if (result.proceed && m_grant != result.ticket->text()) {
            m_scene.auditor.object("one request_id started two attempts");
        }
        if (m_scene.losesReply()) {
            m_scene.note(m_actor.name, "loses the reply");
        } else if (result.proceed) {
            m_ticket = result.ticket;
            m_stage = Stage::Working;
        } else {
            end();
        }
    });
}

void SimulatedRun::heartbeat() {
    // Whatever the answer, the run goes on: most platforms cannot stop a step that has begun.
    m_scene.ask(RenewLease{m_ticket.value()}, m_actor, [this](const HeartbeatResult& result) {
        m_scene.shown = result.item.item;
        m_scene.note(m_actor.name, "heartbeats", nameOf(result.outcome));
    });
}

void SimulatedRun::act() {
    using enum ReportResult;
    m_result = m_scene.dice.among({Done, Done, NotDone, NotDone, NotDone, Unknown, Unknown, Unknown, Accepted});
    m_result = m_isRetry && m_result == Accepted ? Done : m_result;
    m_succeeded = m_result == Done || m_result == Accepted;
    if (m_succeeded || (m_result == Unknown && m_scene.dice.oneIn(2))) {
        m_scene.note(m_actor.name, "CAUSES THE EFFECT");
        m_scene.auditor.effect(m_deed.value());
    }
    m_stage = Stage::Reporting;
}

void SimulatedRun::report() {
    const Report report{.result = m_result, .run = m_actor.name, .retryable = !m_scene.dice.oneIn(4)};
    m_scene.ask(ReportAttempt{m_ticket.value(), report}, m_actor, [this](const ReportReceipt& receipt) {
        m_scene.shown = receipt.item.item;
        m_scene.note(m_actor.name + " reports", nameOf(m_result), nameOf(receipt.outcome));
        if (m_result == ReportResult::Done || m_result == ReportResult::Unknown) {
            m_scene.auditor.reported(m_deed.value(),
                                     m_result == ReportResult::Done ? Auditor::Word::Done : Auditor::Word::Unknown);
        }
        if (m_scene.losesReply()) {
            m_scene.note(m_actor.name, "loses the reply");
        } else if (m_result == ReportResult::Accepted) {
            m_result = ReportResult::Done;
        } else {
            end();
        }
    });
}

void SimulatedRun::end() {
    if (m_deed) {
        m_scene.auditor.ended(*m_deed);
    }
    m_stage = Stage::Gone;
}

} // namespace oncebook::test
