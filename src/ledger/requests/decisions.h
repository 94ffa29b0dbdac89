#pragma once

#include "core/decision_rules.h"
#include "ledger/views.h"

namespace oncebook {

struct DecisionResult {
    DecisionOutcome outcome = DecisionOutcome::Applied;
    bool replayed = false; ///< this decision was made before, and that was its outcome
    QString detail;        ///< for a refusal: why, and who has the key
    std::optional<ItemView> item;

    [[nodiscard]] bool applied() const { return outcome == DecisionOutcome::Applied; }

    static void form(auto& self, auto&& field) {
        field("outcome", self.outcome);
        field("replayed", self.replayed);
        field("detail", self.detail);
        field("item", self.item, Presence::Always);
    }
};

struct Decide {
    using Result = DecisionResult;
    static constexpr Route route{Effect::Writes, Permission::Operate, "/v1/decisions"};
    static constexpr bool actsOnce = true;

    QString decisionId;
    QString flow;
    Key key;
    QString date;
    Decision decision;
    std::optional<BulkId> bulk; ///< never from outside

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("decision_id", self.decisionId, Presence::Required);
        field("action", self.decision.action, Presence::Required);
        field("flow", self.flow, Presence::Required);
        field("key", self.key, Presence::Required);
        field("date", self.date);
        field("version", self.decision.version, Presence::Required);
        field("note", self.decision.note, Presence::Required);
        field("external_id", self.decision.externalId);
        field("assignee", self.decision.assignee);
        field("evidence", self.decision.proof);
        field("there_twice", self.decision.isThereTwice);
    }
};

struct DecisionPage {
    std::vector<DecisionRecord> decisions;
    std::optional<qint64> nextCursor;

    static void form(auto& self, auto&& field) {
        field("decisions", self.decisions, Presence::Always);
        field("next_cursor", self.nextCursor, Presence::Always);
    }
};

struct ListDecisions {
    using Result = DecisionPage;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/decisions"};

    std::optional<Subject> subject;
    QString flow;
    QString text;
    std::optional<qint64> cursor;
    int limit = 100;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("subject", self.subject);
        field("flow", self.flow);
        field("text", self.text);
        field("cursor", self.cursor);
        field("limit", self.limit);
    }
};

} // namespace oncebook
