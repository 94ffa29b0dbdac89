#pragma once

#include "core/instant.h"
#include "core/payload_diff.h"
#include "core/vocabulary.h"

#include <QTimeZone>
#include <QUrl>

namespace oncebook {

enum class OnChange { Review, Duplicate, NewRevision };
constexpr auto namesOf(OnChange) {
    return names("review", "duplicate", "new_revision");
}

enum class Period { None, Day, Week, Month };
constexpr auto namesOf(Period) {
    return names("none", "day", "week", "month");
}

enum class TargetMode { Direct, Handoff };
constexpr auto namesOf(TargetMode) {
    return names("direct", "handoff");
}

/// Methods that carry a body, without which a request could not be kept from being sent twice.
enum class TargetMethod { Post, Put, Patch, Delete };
constexpr auto namesOf(TargetMethod) {
    return names("POST", "PUT", "PATCH", "DELETE");
}

/// Where the ledger itself sends a flow's work.
struct Target {
    std::optional<TargetMode> mode;
    QUrl url;
    TargetMethod method = TargetMethod::Post;
    QStringList command;
    Duration timeout = 30s;
    QList<int> notDoneOn; ///< statuses or exit codes that prove that nothing happened

    [[nodiscard]] bool exists() const { return !url.isEmpty() || !command.isEmpty(); }
    bool operator==(const Target&) const = default;
};

/// The `repeatSafeFor` of read-only work.
constexpr Duration alwaysSafe = Duration::max();

struct Policy {
    QString description;
    Duration lease = 5min;
    Duration acceptedLease = 1h;
    Duration attemptTimeLimit = 24h;
    int maxAttempts = 5;
    Duration startWithin = 1h;
    OnChange onChange = OnChange::Review;
    Comparison comparison;
    Period period = Period::None;
    QTimeZone timeZone;
    std::optional<Duration> repeatSafeFor;
    QString runUrl;
    Target target;

    [[nodiscard]] bool makesSameKeysAs(const Policy& other) const {
        return period == other.period && timeZone == other.timeZone;
    }
    bool operator==(const Policy&) const = default;
};

struct Flow {
    FlowId id{};
    QString name;
    qint64 version = 1; ///< rises with every change, a pause included
    bool paused = false;
    Policy policy;
};

/// Refuses a name that would need quoting in a command, a filter or a URL.
QString checkedFlowName(const QString& name);

/// The page of a run on its platform, or nothing if the flow has no `run_url`.
QUrl runLink(const Policy& policy, const QString& run);

} // namespace oncebook
