#pragma once

#include "core/bulk.h"
#include "core/flow_settings.h"
#include "core/incident.h"
#include "core/proof.h"
#include "core/roles.h"

#include <numeric>
#include <variant>

/// What the ledger keeps beside its items, in the form in which it is shown.
namespace oncebook {

enum class Subject { Item, Flow, Token, Bulk, Incident, Alert, Channel };
constexpr auto namesOf(Subject) {
    return names("item", "flow", "token", "bulk", "incident", "alert", "channel");
}

/// What can be done to a subject other than an item.
enum class Act {
    Add,
    Set,
    Pause,
    Resume,
    Revoke,
    Start,
    Stop,
    Clear,
    Import,
    Record,
    Review,
    Close,
    Recur,
    Acknowledge,
    Silence,
    Remove,
    Erase,
    Forget
};
constexpr auto namesOf(Act) {
    return names("add", "set", "pause", "resume", "revoke", "start", "stop", "clear", "import", "record", "review",
                 "close", "recur", "acknowledge", "silence", "remove", "erase", "forget");
}

struct LoggedAction {
    std::variant<Action, Act> value;

    [[nodiscard]] QString text() const {
        return std::visit([](auto each) { return QString(nameOf(each)); }, value);
    }
    static LoggedAction trusted(const QString& name) {
        const std::optional<Action> action = enumNamed<Action>(name);
        return action ? LoggedAction{*action} : LoggedAction{parseEnum<Act>(name)};
    }
    static LoggedAction fromJson(const Json& json) { return trusted(json.text); }
    bool operator==(const LoggedAction&) const = default;
};

/// One entry of the decision log. Never edited or deleted.
struct DecisionRecord {
    qint64 id = 0;
    QString decisionId;
    Instant at;
    QString actor;
    Subject subject = Subject::Item;
    QString flow;
    QString key; ///< or the token's name
    LoggedAction action;
    DecisionOutcome outcome = DecisionOutcome::Applied;
    QString note;
    std::optional<qint64> version; ///< that the person saw
    std::optional<State> stateBefore;
    std::optional<State> stateAfter;
    QString externalId;
    QString assignee;
    std::optional<BulkId> bulk;
    std::vector<SettingChange> changes;
    std::optional<Proof> proof;
    std::optional<IncidentId> incident;

    static void form(auto& self, auto&& field) {
        field("id", self.id);
        field("decision_id", self.decisionId);
        field("at", self.at);
        field("actor", self.actor);
        field("subject", self.subject);
        field("flow", self.flow);
        field("key", self.key);
        field("action", self.action);
        field("outcome", self.outcome);
        field("note", self.note);
        field("version", self.version);
        field("state_before", self.stateBefore);
        field("state_after", self.stateAfter);
        field("external_id", self.externalId);
        field("assignee", self.assignee);
        field("bulk", self.bulk);
        field("changes", self.changes);
        field("evidence", self.proof);
        field("incident", self.incident);
    }
};

/// Events that a flow turned away for one reason, since a person last cleared the count.
struct Rejections {
    QString flow;
    Rejection reason = Rejection::NoKey;
    qint64 count = 0;
    Instant lastAt;
    QString lastDetail;

    static void form(auto& self, auto&& field) {
        field("flow", self.flow);
        field("reason", self.reason);
        field("count", self.count);
        field("last_at", self.lastAt);
        field("last_detail", self.lastDetail);
    }
};

struct TokenRecord {
    QString name;
    Role role = Role::Viewer;
    Instant createdAt;
    std::optional<Instant> revokedAt;
    QStringList flows; ///< all, when empty
    std::optional<Instant> expiresAt;

    static void form(auto& self, auto&& field) {
        field("name", self.name);
        field("role", self.role);
        field("created_at", self.createdAt);
        field("revoked_at", self.revokedAt, Presence::Always);
        field("flows", self.flows);
        field("expires_at", self.expiresAt, Presence::Always);
    }
};

/// One decision for a frozen set of items.
struct BulkRecord {
    BulkId id{};
    Action action = Action::Note;
    QString filter;
    QString note;
    QString assignee;
    QString actor; ///< who started it, and in whose name each decision is made
    Role role = Role::Operator;
    BulkStatus status = BulkStatus::Preview;
    Instant createdAt;
    int perMinute = 0;
    bool trial = false; ///< stops by itself after one item
    Instant nextAt;

    /// Running, with nothing to carry it on. A program that works on it keeps moving its next turn forward.
    [[nodiscard]] bool isInterrupted(Instant now, bool hasWorkers) const {
        return status == BulkStatus::Running && !hasWorkers && now >= nextAt + 5s;
    }

    static void form(auto& self, auto&& field) {
        field("id", self.id);
        field("action", self.action);
        field("q", self.filter);
        field("note", self.note);
        field("assignee", self.assignee);
        field("actor", self.actor);
        field("role", self.role);
        field("status", self.status);
        field("created_at", self.createdAt);
        field("per_minute", self.perMinute);
        field("trial", self.trial);
        field("next_at", self.nextAt);
    }
};

/// A number for each value of an enum. In JSON, an object with the values' names.
template <NamedEnum E>
struct CountsBy {
    std::array<qint64, namesOf(E{}).size()> counts{};

    qint64& operator[](E value) { return counts.at(static_cast<size_t>(value)); }
    qint64 operator[](E value) const { return counts.at(static_cast<size_t>(value)); }
    [[nodiscard]] qint64 total() const { return std::accumulate(counts.begin(), counts.end(), qint64{0}); }
    CountsBy& operator+=(const CountsBy& other) {
        std::ranges::transform(counts, other.counts, counts.begin(), std::plus());
        return *this;
    }
    bool operator==(const CountsBy&) const = default;

    static void form(auto& self, auto&& field) {
        for (const E value : valuesOf<E>()) {
            field(nameOf(value).data(), self.counts.at(static_cast<size_t>(value)));
        }
    }
};

enum class SortColumn {
    Created,
    Updated,
    Key,
    Flow,
    State,
    Attempts,
    Duplicates,
    Amount,
    Source,
    Run,
    Batch,
    ExternalId,
    Holder,
    Assignee,
    Error
};
constexpr auto namesOf(SortColumn) {
    return names("created", "updated", "key", "flow", "state", "attempts", "duplicates", "amount", "source", "run",
                 "batch", "external_id", "holder", "assignee", "error");
}

} // namespace oncebook
