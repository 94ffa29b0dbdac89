#pragma once

#include "ledger/request.h"

namespace oncebook {

struct DetectionChunk;
struct IndexChunk;

struct UpkeepProgress {
    bool caughtUp = true;
};

/// Adds the next stretch of history to the search index, and rids it of what was erased.
struct IndexText {
    using Result = UpkeepProgress;
    static constexpr Route route{Effect::SurveysThenWrites};

    int mostEvents = 500;
    std::shared_ptr<IndexChunk> chunk;

    void survey(Context& context);
    Result handle(Context& context) const;
};

/// Looks for duplicates in the next stretch of history.
struct DetectDuplicates {
    using Result = UpkeepProgress;
    static constexpr Route route{Effect::SurveysThenWrites};

    int mostEvents = 2000;
    std::shared_ptr<DetectionChunk> chunk;

    void survey(Context& context);
    Result handle(Context& context) const;
};

/// Says that a process is running the stored jobs, or has stopped.
struct NoteWorker {
    using Result = Nothing;
    static constexpr Route route{Effect::Writes};

    QString name;
    bool running = true;

    Result handle(Context& context) const;
};

struct Verdict {
    bool ok = false;
    qint64 items = 0;
    QStringList faults;

    static void form(auto& self, auto&& field) {
        field("ok", self.ok);
        field("items", self.items);
        field("faults", self.faults, Presence::Always);
    }
};

struct VerifyLedger : Nothing {
    using Result = Verdict;
    static constexpr Route route{Effect::Reads, Permission::Administer, "/v1/verify"};

    static Result handle(Context& context);
};

/// The port of the pretend supplier, which only a demo ledger has.
struct GetDemoPort {
    using Result = std::optional<quint16>;
    static constexpr Route route{Effect::Reads};

    static Result handle(Context& context);
};

struct MarkAsDemo {
    using Result = Nothing;
    static constexpr Route route{Effect::Writes};

    quint16 port = 0;

    Result handle(Context& context) const;
};

} // namespace oncebook
