#pragma once

#include "ledger/requests/sends.h"

namespace oncebook {

struct BulkView {
    BulkRecord bulk;
    CountsBy<Tally> tally;
    bool interrupted = false;

    /// Those that were not left out.
    [[nodiscard]] qint64 size() const { return tally.total() - tally[Tally::LeftOut]; }

    static void form(auto& self, auto&& field) {
        BulkRecord::form(self.bulk, field);
        field("tally", self.tally);
        field("interrupted", self.interrupted);
    }
};

struct BulkDestination {
    QString flow;
    qint64 count = 0;
    std::optional<TargetMode> mode;
    QString target;

    static void form(auto& self, auto&& field) {
        field("flow", self.flow);
        field("count", self.count);
        field("mode", self.mode);
        field("target", self.target);
    }
};

struct LeftOut {
    DecisionOutcome reason = DecisionOutcome::Stale;
    qint64 count = 0;

    static void form(auto& self, auto&& field) {
        field("reason", self.reason);
        field("count", self.count);
    }
};

struct BulkPreview {
    BulkId id{};
    qint64 count = 0;
    std::vector<Money> amounts;
    std::vector<BulkDestination> destinations;
    std::vector<LeftOut> leftOut;

    static void form(auto& self, auto&& field) {
        field("id", self.id);
        field("count", self.count);
        field("amounts", self.amounts, Presence::Always);
        field("destinations", self.destinations, Presence::Always);
        field("left_out", self.leftOut, Presence::Always);
    }
};

struct SeenItem {
    ItemId id{};
    qint64 version = 0;

    static void form(auto& self, auto&& field) {
        field("id", self.id, Presence::Required);
        field("version", self.version, Presence::Required);
    }
};

struct BulkSurvey;

/// Freezes a set of items as they are now, and says what a decision would do to them. Decides nothing.
struct PreviewBulk {
    using Result = BulkPreview;
    static constexpr Route route{Effect::SurveysThenWrites, Permission::Operate, "/v1/bulks"};

    Action action = Action::Note;
    FilterText filter;
    std::optional<std::vector<SeenItem>> items; ///< a selection, in place of the filter
    std::shared_ptr<BulkSurvey> surveyed;

    void survey(Context& context);
    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("action", self.action, Presence::Required);
        FilterText::form(self.filter, field);
        field("items", self.items);
    }
};

constexpr int defaultSendsPerMinute = 120;
constexpr int mostSendsPerMinute = 60'000;

/// Starts a previewed bulk decision, or lets a stopped one go on.
struct StartBulk {
    using Result = BulkView;
    static constexpr Route route{Effect::Writes, Permission::Operate, "/v1/bulks/start"};

    BulkId id{};
    QString note; ///< needed the first time
    QString assignee;
    std::optional<int> perMinute;
    bool trial = false;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("id", self.id, Presence::Required);
        field("note", self.note);
        field("assignee", self.assignee);
        field("per_minute", self.perMinute);
        field("trial", self.trial);
    }
};

/// A send that has begun still ends by itself.
struct StopBulk {
    using Result = BulkView;
    static constexpr Route route{Effect::Writes, Permission::Operate, "/v1/bulks/stop"};

    BulkId id{};

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { field("id", self.id, Presence::Required); }
};

struct GetBulk {
    using Result = BulkView;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/bulk"};

    BulkId id{};

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { field("id", self.id, Presence::Required); }
};

struct BulkList {
    std::vector<BulkView> bulks;

    static void form(auto& self, auto&& field) { field("bulks", self.bulks, Presence::Always); }
};

struct ListBulks {
    using Result = BulkList;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/bulks"};

    int limit = 50;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) { field("limit", self.limit); }
};

struct BulkStep {
    bool running = false;
    Duration wait{}; ///< until the pace allows the next step
    std::vector<SendOrder> sends;
};

/// Makes the next decisions, ticks them off and takes their sends in one transaction, so a restart repeats nothing.
struct AdvanceBulk {
    using Result = BulkStep;
    static constexpr Route route{Effect::Writes};

    BulkId id{};

    Result handle(Context& context) const;
};

} // namespace oncebook
