#pragma once

#include "ledger/requests/decisions.h"
#include "scene.h"

namespace oncebook::test {

/// Decides on what was on the screen at the last look, and sends a decision again if its reply is lost.
class SimulatedPerson : public Player {
public:
    [[nodiscard]] bool isGone() const override { return m_isGone; }

protected:
    SimulatedPerson(Scene& scene, const QString& name, Role role, bool isCareless);

    void intend(Action action);
    [[nodiscard]] bool hasIntent() const { return m_intent.has_value(); }
    void sendIntent();
    /// Once for a decision that was applied, whether or not its reply arrives.
    virtual void onApplied(Action action) = 0;
    virtual void onAnswer(Action action, bool isApplied) = 0;

    [[nodiscard]] Scene& scene() const { return m_scene; }
    [[nodiscard]] const QString& name() const { return m_actor.name; }
    [[nodiscard]] bool isCareless() const { return m_isCareless; }
    void leave() { m_isGone = true; }

private:
    Scene& m_scene;
    Actor m_actor;
    bool m_isCareless;
    bool m_isGone = false;
    int m_decisions = 0;
    std::optional<Decide> m_intent;
    std::optional<DecisionOutcome> m_firstOutcome;
};

/// Makes one decision. A careful one asks the target first, and a careless one guesses.
class SimulatedOperator : public SimulatedPerson {
public:
    SimulatedOperator(Scene& scene, const QString& name, bool isCareless);

    void step() override { sendIntent(); }

protected:
    void onApplied(Action action) override;
    void onAnswer(Action action, bool isApplied) override;

private:
    [[nodiscard]] Action choose() const;

    std::vector<Auditor::Deed> m_overlooked;
    bool m_sawDone = false;
};

/// Does the work by hand. A careful one holds the key and asks the target first, and a careless one just does it.
class SimulatedClerk : public SimulatedPerson {
public:
    SimulatedClerk(Scene& scene, const QString& name, bool isCareless)
        : SimulatedPerson(scene, name, Role::Operator, isCareless) {}

    void step() override;

protected:
    void onApplied(Action action) override;
    void onAnswer(Action action, bool isApplied) override;

private:
    std::optional<Auditor::Deed> m_deed;
    bool m_hasActed = false;
};

} // namespace oncebook::test
