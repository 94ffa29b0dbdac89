#include "core/diagnosis.h"

#include "core/limits.h"
#include "core/retry_schedule.h"

#include <QRegularExpression>

#include <span>

namespace oncebook {

namespace {

/// Within this, a second claim is the same delivery again. The quickest platform retry comes after a minute.
constexpr Duration moments = 45s;
/// Make's last retry comes a day after the one before it.
constexpr Duration longestRetryGap = 28h;
constexpr Duration slowestLoop = 20min;
/// A few refusals are the ordinary noise of redelivery. This many mean that something keeps asking.
constexpr qint64 persistent = 10;
constexpr qint64 largestBurst = 100;

bool isRefusedRerun(const Event& event) {
    return event.action == Action::Rerun && event.decisionOutcome == DecisionOutcome::Duplicate;
}

/// Work that was only kept waiting was not about to happen twice.
bool isStoppedRepeat(const Event& event) {
    return event.refusal && event.refusal != ClaimOutcome::Paused && event.refusal != ClaimOutcome::Limited;
}

bool isWorkByHand(const Event& event) {
    return event.kind == EventKind::MarkedSeen || event.kind == EventKind::Imported
           || (event.action == Action::Handled && event.decisionOutcome == DecisionOutcome::Applied);
}

bool beginsWork(const Event& event) {
    return event.kind == EventKind::Granted || event.kind == EventKind::Queued || isWorkByHand(event);
}

/// What began the work that `repeat` asked for again. A hook's delivery began when its event came in.
const Event& originalOf(const Event& repeat, const std::vector<Event>& history) {
    const Event* original = &history.front();
    for (const Event& event : std::span(history.data(), &repeat)) {
        const bool deliversIt = original->kind == EventKind::Queued && event.kind == EventKind::Granted;
        original = beginsWork(event) && !deliversIt ? &event : original;
    }
    return *original;
}

QString askerOf(const Event& event) {
    return event.source.isEmpty() ? event.actor : event.source;
}

bool isOtherSource(const Event& a, const Event& b) {
    return a.source.isEmpty() || b.source.isEmpty() ? a.actor != b.actor : a.source != b.source;
}

bool isAbout(Duration gap, Duration wanted, Duration slack) {
    return abs(gap - wanted) <= wanted / 8 + slack;
}

Duration medianOf(std::vector<Duration> gaps) {
    std::ranges::sort(gaps);
    return gaps.empty() ? Duration() : gaps[gaps.size() / 2];
}

/// One gap alone is a coincidence, unless the source names the platform.
std::optional<Clue> platformSchedule(const std::vector<Duration>& gaps, const QString& source) {
    static const std::vector<std::tuple<Clue, QString, RetrySchedule>> schedules{
        {Clue::ZapierSchedule, "zap", RetrySchedule::parse("zapier")},
        {Clue::MakeSchedule, "make", RetrySchedule::parse("make")},
        {Clue::MakeSchedule, "make", RetrySchedule::parse("1m,2m,5m,10m,1h,3h,12h,24h")}};
    for (const auto& [clue, name, schedule] : schedules) {
        const size_t needed = source.contains(name, Qt::CaseInsensitive) ? 1 : 2;
        if (gaps.size() >= needed && gaps.size() <= schedule.gaps.size()
            && std::equal(gaps.begin(), gaps.end(), schedule.gaps.begin(),
                          [](Duration gap, Duration wanted) { return isAbout(gap, wanted, 25s); })) {
            return clue;
        }
    }
    return std::nullopt;
}

class RefusalPattern {
public:
    RefusalPattern(const Event& original, std::vector<const Event*> repeats, qint64 times)
        : m_original(original), m_repeats(std::move(repeats)), m_times(times) {
        const Event* previous = &original;
        for (const Event* each : m_repeats) {
            // Across the hole in the sample there is no one gap.
            if (each->sighting.value_or(0) - previous->sighting.value_or(0) <= limits::sightingSample / 10
                || previous == &original) {
                m_gaps.push_back(std::max(Duration(), each->at - previous->at));
            }
            previous = each;
        }
        m_usualGap = medianOf(m_gaps);
    }

    [[nodiscard]] Diagnosis diagnose(const std::function<QStringList(Instant)>& alsoIn) const {
        if (m_repeats.back()->refusal == ClaimOutcome::Echo) {
            return found(Clue::OwnMarker);
        }
        if (const std::optional<Diagnosis> lasting = diagnoseLasting(alsoIn)) {
            return *lasting;
        }
        if (count([](const Event& each) { return !each.fields.isEmpty(); }) > 0) {
            return found(Clue::PayloadDiffers);
        }
        return diagnoseFew();
    }

private:
    template <class Test>
    [[nodiscard]] qsizetype count(const Test& test) const {
        return std::ranges::count_if(m_repeats, [&test](const Event* each) { return test(*each); });
    }

    [[nodiscard]] Diagnosis found(Clue clue) const { return {clue, m_times, m_usualGap.count()}; }

    /// A timer misses a tick now and then, and starts a little late.
    [[nodiscard]] bool isRegular() const {
        const auto steady =
            std::ranges::count_if(m_gaps, [this](Duration gap) { return isAbout(gap, m_usualGap, 250ms); });
        return steady * 4 >= std::ssize(m_gaps) * 3;
    }

    [[nodiscard]] std::optional<Diagnosis> diagnoseLasting(const std::function<QStringList(Instant)>& alsoIn) const {
        const bool isSlow = m_usualGap > moments;
        const bool isBurst = m_times < largestBurst && m_repeats.back()->at - m_repeats.front()->at < 5s;
        if (isBurst || m_times < (isSlow && isRegular() ? 6 : persistent)) {
            return std::nullopt;
        }
        // A fast loop can be as steady as a timer, but it rewrites the record each time round.
        const bool rewrites =
            count([](const Event& each) { return !each.fields.isEmpty(); }) * 2 > std::ssize(m_repeats);
        if (isRegular() && (isSlow || !rewrites)) {
            return found(Clue::Regular);
        }
        // Each gap of a sender that backs off is longer than the one before, up to its cap.
        const auto growing =
            std::inner_product(m_gaps.begin() + 1, m_gaps.end(), m_gaps.begin(), qsizetype{1}, std::plus(),
                               [](Duration gap, Duration before) { return gap * 10 >= before * 8 ? 1 : 0; });
        if (growing * 10 >= std::ssize(m_gaps) * 9 && m_gaps.back() > m_gaps.front() * 8) {
            return std::nullopt;
        }
        if (m_usualGap > slowestLoop) {
            return found(rewrites ? Clue::PayloadDiffers : Clue::NoPattern);
        }
        Diagnosis loop = found(Clue::KeepsGrowing);
        loop.flows = alsoIn(m_repeats.front()->at);
        loop.clue = loop.flows.isEmpty() ? loop.clue : Clue::FlowsTakeTurns;
        return loop;
    }

    [[nodiscard]] Diagnosis diagnoseFew() const {
        static const QRegularExpression byHand(R"((?i)manual|by.?hand|replay|re.?run|retry.?button)");
        const Event& last = *m_repeats.back();
        if (last.source != m_original.source && last.source.contains(byHand)) {
            return {Clue::ManualSource, m_times, (last.at - m_original.at).count(), {}, last.source};
        }
        if (isWorkByHand(m_original)) {
            return found(Clue::AfterWorkByHand);
        }
        const auto other =
            std::ranges::find_if(m_repeats, [this](const Event* each) { return isOtherSource(m_original, *each); });
        if (other != m_repeats.end()) {
            const Duration gap = (*other)->at - m_original.at;
            const bool meets = gap <= moments || (*other)->refusal == ClaimOutcome::InProgress;
            return {meets ? Clue::OtherSource : Clue::NoPattern, m_times, gap.count(), askerOf(m_original),
                    askerOf(**other)};
        }
        std::vector<Duration> waits;
        std::ranges::copy_if(m_gaps, std::back_inserter(waits), [](Duration gap) { return gap > moments; });
        if (const std::optional<Clue> platform = platformSchedule(waits, last.source)) {
            return {*platform, m_times, waits.front().count()};
        }
        if (!last.run.isEmpty() && count([this](const Event& each) { return each.run != m_original.run; }) == 0) {
            return {Clue::SameRun, m_times, m_usualGap.count(), last.run};
        }
        if (waits.empty()) {
            return found(Clue::SameSource);
        }
        return {waits.front() <= longestRetryGap ? Clue::LaterAgain : Clue::NoPattern, m_times, waits.front().count()};
    }

    const Event& m_original;
    std::vector<const Event*> m_repeats;
    qint64 m_times;
    std::vector<Duration> m_gaps;
    Duration m_usualGap{};
};

bool recordsEffect(const Event& event) {
    return (event.result && event.result != ReportResult::NotDone && event.kind == EventKind::Reported)
           || isWorkByHand(event) || event.lookUp == LookUpAnswer::Found;
}

const Event* lastWhere(const std::vector<Event>& history, const std::function<bool(const Event&)>& test) {
    const auto found = std::ranges::find_if(history.rbegin(), history.rend(), test);
    return found == history.rend() ? nullptr : &*found;
}

/// The last record of an effect, and the last word of the attempt or run before it.
std::pair<const Event*, const Event*> bothEffects(const std::vector<Event>& history) {
    const Event* second = lastWhere(history, recordsEffect);
    if (second == nullptr) {
        return {lastWhere(history, beginsWork), nullptr};
    }
    const auto isAnother = [second](const Event& each) {
        return &each != second && (isWorkByHand(each) || each.attempt != second->attempt || each.run != second->run);
    };
    const Event* first = lastWhere(history, [&](const Event& each) { return recordsEffect(each) && isAnother(each); });
    first = first != nullptr ? first : lastWhere(history, [&](const Event& each) {
        return each.kind == EventKind::Granted && isAnother(each);
    });
    if (first == nullptr) {
        return {second, nullptr};
    }
    return {std::min(first, second), std::max(first, second)};
}

} // namespace

bool Blocked::standsAlone() const {
    switch (diagnosis.clue) {
    case Clue::RerunRefused:
    case Clue::KeepsGrowing:
    case Clue::FlowsTakeTurns:
    case Clue::Regular:
        return true;
    case Clue::NoPattern:
        return refusals >= persistent;
    default:
        return false;
    }
}

std::optional<Blocked> diagnoseRefusals(const std::vector<Event>& history,
                                        const std::function<QStringList(Instant)>& alsoIn) {
    std::vector<const Event*> repeats;
    std::vector<const Event*> reruns;
    for (const Event& event : history) {
        if (isStoppedRepeat(event) || isRefusedRerun(event)) {
            (event.refusal ? repeats : reruns).push_back(&event);
        }
    }
    Blocked blocked;
    if (!repeats.empty()) {
        const auto between = std::count_if(repeats.front(), repeats.back(),
                                           [](const Event& each) { return each.refusal && !isStoppedRepeat(each); });
        blocked.refusals = repeats.back()->sighting.value_or(0) - repeats.front()->sighting.value_or(0) + 1 - between;
        // Asking for what has failed repeats nothing, but a timer that never stops asking is still worth knowing of.
        if (blocked.refusals < persistent
            && std::ranges::all_of(repeats, [](const Event* each) { return each->refusal == ClaimOutcome::Failed; })) {
            repeats.clear();
            blocked.refusals = 0;
        }
    }
    if (!repeats.empty()) {
        blocked.diagnosis =
            RefusalPattern(originalOf(*repeats.front(), history), repeats, blocked.refusals).diagnose(alsoIn);
    }
    if (!reruns.empty() && !blocked.standsAlone()) {
        blocked.diagnosis = {.clue = Clue::RerunRefused, .times = std::ssize(reruns), .second = reruns.back()->actor};
    }
    repeats.insert(repeats.end(), reruns.begin(), reruns.end());
    if (repeats.empty()) {
        return std::nullopt;
    }
    blocked.firstAt = std::ranges::min(repeats)->at;
    blocked.lastAt = std::ranges::max(repeats)->at;
    return blocked;
}

Diagnosis diagnoseEffects(IncidentSign sign, const std::vector<Event>& history) {
    const auto [first, second] = bothEffects(history);
    Diagnosis found{
        .gapMs = first == nullptr || second == nullptr ? 0 : std::max(Duration(), second->at - first->at).count()};
    const Event* grant = lastWhere(history, [](const Event& each) { return each.kind == EventKind::Granted; });
    const Event* rerun = lastWhere(history, [](const Event& each) {
        return each.action == Action::Rerun && each.decisionOutcome == DecisionOutcome::Applied;
    });
    // NOLINTBEGIN(bugprone-branch-clone): in the order of how much each proves
    if (sign == IncidentSign::SecondRun) {
        found.clue = platformSchedule({Duration(found.gapMs)}, grant == nullptr ? QString() : grant->source)
                         .value_or(Clue::RetryButton);
    } else if (sign == IncidentSign::HandledAsWell) {
        found.clue = Clue::HandledAsWell;
    } else if (sign == IncidentSign::EarlierRevision) {
        found.clue = Clue::LateRevision;
    } else if (rerun != nullptr) {
        found.clue = Clue::RerunByPerson;
        found.second = rerun->actor;
    } else if (sign == IncidentSign::TwiceThere) {
        found.clue = Clue::TwiceThere;
    } else if (grant != nullptr && grant->attempt > 1) {
        found.clue = Clue::NewAttempt;
    } else if (std::ranges::any_of(history, [](const Event& each) { return each.action == Action::Handled; })) {
        found.clue = Clue::HandledAsWell;
    }
    // NOLINTEND(bugprone-branch-clone)
    return found;
}

std::pair<const Event*, const Event*> bothAttempts(const Incident& incident, const std::vector<Event>& history) {
    if (incident.kind != IncidentKind::Blocked) {
        return bothEffects(history);
    }
    const Event* repeat = lastWhere(history, [](const Event& each) { return each.refusal || isRefusedRerun(each); });
    const Event* original = repeat == nullptr ? nullptr : &originalOf(*repeat, history);
    return {original == repeat ? nullptr : original, repeat};
}

} // namespace oncebook
