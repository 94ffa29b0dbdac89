#include "story.h"

#include "core/claim_rules.h"
#include "core/decision_rules.h"
#include "core/flow_settings.h"
#include "core/report_rules.h"
#include "core/send_rules.h"

namespace oncebook::test {

namespace {

class Story {
public:
    /// Returns what came of it, and what is expected unless the step says otherwise.
    std::pair<QString, QString> take(const QStringList& words) {
        const QString& verb = words.first();
        m_with.clear();
        for (const QString& word : words.mid(1)) {
            m_with[word.section(u'=', 0, 0)] = word.section(u'=', 1);
        }
        if (const std::optional<QString> known = fact(verb)) {
            return {*known, "?"};
        }
        m_versionBefore = m_dossier.item.version;
        if (verb == u"claim") {
            return {claim(), "granted"};
        }
        if (const std::optional<ReportResult> result = enumNamed<ReportResult>(verb)) {
            return {report(*result), "applied"};
        }
        if (const std::optional<Action> action = enumNamed<Action>(verb)) {
            return {decide(*action), "applied"};
        }
        return {other(verb, words.value(1)), ""};
    }

private:
    [[nodiscard]] Occasion occasion() const { return {.flow = m_flow, .actor = "automation-a", .now = m_now}; }
    Work work() { return {.payload = json(m_with["p"].toUtf8()), .run = m_with["run"]}; }
    Ticket ticket() { return m_with["t"].isEmpty() ? m_tickets.back() : m_tickets.at(m_with["t"].toInt() - 1); }

    [[nodiscard]] QString worstIncident() const {
        const auto worst = std::ranges::max_element(m_dossier.newIncidents, {}, &IncidentNotice::kind);
        return worst == m_dossier.newIncidents.end() ? QString("none") : nameOf(worst->kind);
    }

    [[nodiscard]] std::optional<QString> fact(const QString& name) const {
        const Item& item = m_dossier.item;
        const auto orNone = [](const QString& text) { return text.isEmpty() ? QString("none") : text; };
        const std::map<QString, QString> facts{
            {"is", item.isStuck(m_now) ? nameOf(Queue::Stuck) : nameOf(item.state)},
            {"incident", worstIncident()},
            {"version", item.version == m_versionBefore ? "same" : "raised"},
            {"revision", QString::number(item.revision)},
            {"attempts", QString::number(item.attempts)},
            {"duplicates", QString::number(item.duplicates)},
            {"pending", orNone(m_dossier.body(PayloadRole::Pending).bytes())},
            {"payload", orNone(m_dossier.body(PayloadRole::Current).bytes())},
            {"data", orNone(m_dossier.body(PayloadRole::Result).bytes())},
            {"ext", orNone(item.externalId)},
            {"holder", orNone(item.holder)},
            {"settled", item.settledAs ? nameOf(*item.settledAs) + ' ' + item.settledBy : QString("none")},
            {"overdue", item.isOverdue(m_flow.policy, m_now) ? "yes" : "no"},
        };
        return facts.contains(name) ? std::optional(facts.at(name)) : std::nullopt;
    }

    void keepTicket() {
        if (const Ticket granted = m_dossier.latestTicket();
            m_tickets.empty() || m_tickets.back().text() != granted.text()) {
            m_tickets.push_back(granted);
        }
    }

    QString claim() {
        const ClaimOutcome outcome =
            applyClaim(m_dossier, {.work = work(), .requestId = m_with["id"], .secret = randomId()}, occasion());
        if (outcome == ClaimOutcome::Granted) {
            keepTicket();
        }
        return nameOf(outcome);
    }

    QString report(ReportResult result) {
        const Report said{.result = result,
                          .run = m_with["run"],
                          .externalId = m_with["ext"],
                          .data = json(m_with["data"].toUtf8()),
                          .retryable = m_with["permanent"].isEmpty()};
        return nameOf(applyReport(m_dossier, ticket(), said, occasion()));
    }

    QString decide(Action action) {
        const QString name = m_with["by"].isEmpty() ? "operator-a" : m_with["by"];
        const Actor person{.name = name, .role = enumNamed<Role>(name).value_or(Role::Operator)};
        const Decision decision{.action = action,
                                .version = m_dossier.item.version - (m_with["stale"].isEmpty() ? 0 : 1),
                                .note = "why",
                                .externalId = m_with["ext"]};
        return nameOf(applyDecision(m_dossier, decision, m_flow, person, m_now));
    }

    QString send() {
        const std::optional<TargetMode> mode = startSend(m_dossier, randomId(), occasion());
        if (mode == TargetMode::Direct) {
            keepTicket();
        }
        return mode ? nameOf(*mode) : QString("nothing");
    }

    QString other(const QString& verb, const QString& argument) {
        if (verb == u"receipt") {
            return nameOf(applyReceipt(m_dossier, work(), occasion()));
        }
        if (verb == u"beat") {
            return nameOf(applyHeartbeat(m_dossier, ticket(), occasion()));
        }
        if (verb == u"send") {
            return send();
        }
        if (verb == u"wait") {
            m_now += parseDuration(argument);
        } else if (verb == u"pause" || verb == u"resume") {
            m_flow.paused = verb == u"pause";
        } else if (verb == u"set") {
            m_flow.policy = withSettings(m_flow.policy, m_with);
        } else if (verb == u"lapse") {
            lapseHandoff(m_dossier, occasion());
        } else if (verb == u"poked") {
            const int status = m_with["status"].toInt();
            finishSend(
                m_dossier, std::nullopt,
                {.answer = status == 0 ? Answer::NeverReached : Answer::Status, .code = status, .error = "refused"},
                occasion());
        } else {
            return "no such step";
        }
        return {};
    }

    Flow m_flow{.id = FlowId{1}, .name = "orders"};
    Instant m_now{24h};
    Dossier m_dossier = Dossier::ofUnseen(m_flow.id, Key::parse("SO-1"), m_now);
    std::vector<Ticket> m_tickets;
    SettingValues m_with;
    qint64 m_versionBefore = 0;
};

} // namespace

QString play(const QString& steps) {
    Story story;
    int number = 0;
    for (const QString& step : steps.split(u';')) {
        ++number;
        const auto [outcome, usual] = story.take(step.section("->", 0, 0).split(u' ', Qt::SkipEmptyParts));
        if (outcome != (step.contains("->") ? step.section("->", 1).trimmed() : usual)) {
            return QString("Step %1, \"%2\", gave: %3").arg(QString::number(number), step.trimmed(), outcome);
        }
    }
    return {};
}

void addStories(std::initializer_list<std::pair<const char*, const char*>> stories) {
    QTest::addColumn<QString>("steps");
    for (const auto& [name, steps] : stories) {
        QTest::newRow(name) << QString(steps);
    }
}

void checkStory() {
    QFETCH(const QString, steps);
    const QString surprise = play(steps);
    QVERIFY2(surprise.isEmpty(), qPrintable(surprise));
}

} // namespace oncebook::test
