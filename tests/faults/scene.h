#pragma once

#include "auditor.h"
#include "dice.h"
#include "ledger/ledger.h"
#include "ledger/views.h"

namespace oncebook::test {

/// What all the schedules of one seed share.
struct World {
    static constexpr const char* flow = "orders";
    static constexpr Instant dawn = std::chrono::sys_days(std::chrono::year(2027) / 1 / 2);

    std::unique_ptr<Ledger> ledger;
    Instant now = dawn;
    bool isPaused = false;
    /// The ledger is about to restart, so nobody hears its next answer.
    bool losesReplies = false;
    qint64 requests = 0;
};

/// One key's part of the world, as the runs and the people of its schedule share it.
class Scene {
public:
    Scene(World& sharedWorld, int seed, int number)
        : world(sharedWorld), dice(seed, number + 1), key(Key::parse("k" + QString::number(number))) {}

    /// Posts the request. `hear` gets the result once every schedule has posted its own.
    template <class Request, class Hear>
    void ask(Request request, const Actor& actor, Hear hear) {
        ++world.requests;
        const auto pending = std::make_shared<Pending<Request>>(world.ledger->start(std::move(request), actor));
        m_awaited = [pending, hear] { hear(pending->wait()); };
    }
    [[nodiscard]] bool isAsking() const { return m_awaited != nullptr; }
    void hearReply() {
        if (isAsking()) {
            std::exchange(m_awaited, {})();
            lastActivity = std::max(lastActivity, world.now);
        }
    }
    bool losesReply() { return dice.oneIn(7) || world.losesReplies; }

    void note(const QString& who, QLatin1String what, QLatin1String outcome = {}) {
        m_lines.push_back({.at = world.now, .who = who, .what = what, .outcome = outcome});
    }
    void note(const QString& who, const char* what, QLatin1String outcome = {}) {
        note(who, QLatin1String(what), outcome);
    }
    [[nodiscard]] QString story() const {
        QString text;
        for (const Line& line : m_lines) {
            text += QString("\n  %1  %2 %3").arg(formatInstant(line.at), line.who, line.what);
            text += line.outcome.isEmpty() ? QString() : " -> " + line.outcome;
        }
        return text;
    }

    World& world;
    Dice dice;
    const Key key;
    Auditor auditor;
    /// As the last reply showed it, which is what a person who looks now would see.
    Item shown;
    Instant lastActivity;

private:
    struct Line {
        Instant at;
        QString who;
        QLatin1String what;
        QLatin1String outcome;
    };

    std::vector<Line> m_lines;
    std::function<void()> m_awaited;
};

/// A run or a person, who takes a step whenever the schedule says so.
class Player {
public:
    Player() = default;
    virtual ~Player() = default;
    Q_DISABLE_COPY_MOVE(Player)

    virtual void step() = 0;
    [[nodiscard]] virtual bool isGone() const = 0;
};

} // namespace oncebook::test
