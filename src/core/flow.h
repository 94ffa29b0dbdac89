#pragma once

#include "core/expectation.h"
#include "core/failure.h"
#include "core/instant.h"
#include "core/key_rule.h"
#include "core/loop_limits.h"
#include "core/payload_diff.h"
#include "core/retry_schedule.h"
#include "core/text.h"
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
    QString owner;
    bool masksKeys = false;
    LoopGuards loops;
    Expectation expectation;
    std::optional<Duration> keepPayloads; ///< of closed items; for ever, unless set
    std::optional<Duration> keepKeys;
    Target target;
    RetrySchedule retry;
    LookUp lookUp;
    KeyRule keyRule;
    HookScheme hook = HookScheme::None;
    QString hookSecret;

    [[nodiscard]] bool makesSameKeysAs(const Policy& other) const {
        return period == other.period && timeZone == other.timeZone && keyRule == other.keyRule
               && (keysAreEventIds() ? hook == other.hook : !other.keysAreEventIds());
    }
    [[nodiscard]] bool keysAreEventIds() const {
        return keyRule.empty() && hook != HookScheme::None && hook != HookScheme::SecretUrl;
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

inline Failure unknownFlow(const QString& name) {
    return {Problem::UnknownFlow,
            Text::tr("There is no flow named “%1”. Check the name, or add the flow first.").arg(shortened(name, 80))};
}

} // namespace oncebook
