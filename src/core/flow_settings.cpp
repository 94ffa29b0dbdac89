#include "core/flow_settings.h"

#include "core/call_template.h"
#include "core/limits.h"
#include "core/setting_spelling.h"

namespace oncebook::settings {

Duration parsePositiveDuration(const QString& text) {
    const Duration duration = parseDuration(text);
    if (duration < 100ms) {
        throw badRequest(Text::tr("The shortest duration is 100ms."));
    }
    return duration;
}

QStringList parseList(const QString& text) {
    QStringList parts;
    for (const QString& part : text.split(u',')) {
        if (!part.trimmed().isEmpty()) {
            parts << part.trimmed();
        }
    }
    return parts;
}

namespace {

QString parseRunUrl(const QString& text) {
    checkedUrlTemplate(QString(text).replace("{run}", "{key}"));
    if (!text.contains("{run}")) {
        throw badRequest(Text::tr("Write {run} where the run's id belongs."));
    }
    return text;
}

std::optional<Duration> parseRepeatSafety(const QString& text) {
    return text == u"always" ? alwaysSafe : parsePositiveDuration(text);
}

QString formatRepeatSafety(const std::optional<Duration>& duration) {
    if (!duration) {
        return {};
    }
    return *duration == alwaysSafe ? "always" : formatDuration(*duration);
}

constexpr Spelling<QString> asRunUrl{parseRunUrl, verbatim};

constexpr Spelling<std::optional<Duration>> asRepeatSafety{parseRepeatSafety, formatRepeatSafety};

constexpr Spelling<GrantLimit> asLimit{GrantLimit::parse, [](const GrantLimit& value) { return value.text(); }};
constexpr Spelling<Expectation> asExpectation{Expectation::parse, [](const Expectation& value) { return value.text; }};

// Shorter than this is more likely a slip, such as 6m for six months, than a policy.
std::optional<Duration> parseRetention(const QString& text) {
    if (parseDuration(text) < 1h) {
        throw badRequest(Text::tr("Keep it for an hour at least. Write months as days, such as 180d."));
    }
    return parseDuration(text);
}
constexpr Spelling<std::optional<Duration>> asRetention{parseRetention, formatRepeatSafety};

std::vector<Setting> ofRetention() {
    return {
        setting("keep_payloads", SettingGroup::Retention, at<&Policy::keepPayloads>, asRetention,
                [] {
                    return Text::tr("After this long, a closed item's payloads, results and errors are erased. Its key "
                                    "keeps blocking. Empty means never.");
                }),
        setting("keep_keys", SettingGroup::Retention, at<&Policy::keepKeys>, asRetention,
                [] {
                    return Text::tr("After this long without being asked for, a closed item is forgotten, and its work "
                                    "can happen again. Empty means never.");
                }),
    };
}

std::vector<Setting> ofLoops() {
    constexpr SettingGroup group = SettingGroup::Loops;
    constexpr auto loops = &Policy::loops;
    return {
        setting("limit.record", group, at<loops, &LoopGuards::perRecord>, asLimit,
                [] {
                    return Text::tr("How many new keys one record may be granted in a period, or “none”. Past that, "
                                    "work is kept, and a person is told.");
                }),
        setting("record", group, at<loops, &LoopGuards::recordField>, asText,
                [] {
                    return Text::tr("The payload field that says which record an event is about. Empty means a key's "
                                    "id, if the key also holds a fresh time.");
                }),
        setting("limit.total", group, at<loops, &LoopGuards::total>, asLimit,
                [] { return Text::tr("The same limit for the whole flow, such as 500/1d."); }),
        setting("marker", group, at<loops, &LoopGuards::marker>, asLabel,
                [] { return Text::tr("A word that each grant hands to the automation, to write into the record."); }),
        setting("marker.field", group, at<loops, &LoopGuards::markerField>, asText,
                [] {
                    return Text::tr("An event with the marker in this field is refused. Choose one that a person's "
                                    "edit overwrites, such as updated_by.");
                }),
        setting("expect", group, at<&Policy::expectation>, asExpectation,
                [] {
                    return Text::tr("When new work should have come, such as “by 06:00 mon-fri Asia/Seoul” or “every "
                                    "2h”. Silence past that is flagged.");
                }),
    };
}

std::vector<Setting> listAll() {
    using enum SettingGroup;
    std::vector<Setting> list{
        setting("description", General, at<&Policy::description>, asText,
                [] { return Text::tr("What this flow does, for the people who triage it."); }),
        setting("owner", General, at<&Policy::owner>, asLabel,
                [] { return Text::tr("Who answers for this flow. Its incidents and alerts name them."); }),
        setting("mask_keys", General, at<&Policy::masksKeys>, asSwitch,
                [] { return Text::tr("Alerts show only the last characters of a key."); }),
        setting("run_url", General, at<&Policy::runUrl>, asRunUrl,
                [] {
                    return Text::tr("The address of a run on its platform, with {run} in place of the run's id. Makes "
                                    "each run a link.");
                }),
        setting("lease", Attempts, at<&Policy::lease>, asDuration,
                [] { return Text::tr("How long an attempt may stay silent before it counts as stuck."); }),
        setting("accepted_lease", Attempts, at<&Policy::acceptedLease>, asDuration,
                [] { return Text::tr("The longer wait once the other side has accepted a job but not finished it."); }),
        setting("attempt_time_limit", Attempts, at<&Policy::attemptTimeLimit>, asDuration,
                [] { return Text::tr("How long heartbeats can keep one attempt alive."); }),
        setting("max_attempts", Attempts, at<&Policy::maxAttempts>, asCount<1, 1000>,
                [] { return Text::tr("How many attempts an automation gets before a person must step in."); }),
        setting("start_within", Attempts, at<&Policy::startWithin>, asDuration,
                [] { return Text::tr("How long an item may wait for its attempt before it counts as overdue."); }),
        setting("repeat_safe_for", Attempts, at<&Policy::repeatSafeFor>, asRepeatSafety,
                [] {
                    return Text::tr("Only if the other side drops repeats by itself: for how long it does, or "
                                    "“always”. An unknown outcome is then tried again without a person.");
                }),
        setting("on_change", Changes, at<&Policy::onChange>, asEnum<OnChange>,
                [] {
                    return Text::tr("When a known key comes with another payload: “review” asks a person, “duplicate” "
                                    "overlooks the difference, “new_revision” does finished work again.");
                }),
        setting("compare", Changes, at<&Policy::comparison, &Comparison::compare>, asList,
                [] {
                    return Text::tr(
                        "The only payload fields that count as a change, such as total,address.city. Empty means all.");
                }),
        setting("ignore", Changes, at<&Policy::comparison, &Comparison::ignore>, asList,
                [] { return Text::tr("Payload fields that never count as a change, such as sent_at."); }),
        setting("period", Period, at<&Policy::period>, asEnum<oncebook::Period>,
                [] {
                    return Text::tr("Allows one effect per key and day, week or month. Fixed once the flow has items.");
                }),
        setting("time_zone", Period, at<&Policy::timeZone>, asTimeZone,
                [] {
                    return Text::tr(
                        "Where the period's days begin, such as Asia/Seoul. Fixed once the flow has items.");
                }),
    };
    list.append_range(ofLoops());
    list.append_range(ofRetention());
    list.append_range(ofOtherSystems());
    return list;
}

void checkTogether(const Policy& policy) {
    checkOtherSystems(policy);
    if (policy.onChange == OnChange::NewRevision && policy.comparison.compare.isEmpty()) {
        throw badRequest(Text::tr("on_change=new_revision needs “compare” to name fields, or a timestamp would make "
                                  "every retry a new effect."));
    }
    if (policy.period != Period::None && !policy.timeZone.isValid()) {
        throw badRequest(Text::tr("A period needs a time_zone, such as Asia/Seoul or UTC."));
    }
    if (policy.loops.marker.isEmpty() != policy.loops.markerField.isEmpty()) {
        throw badRequest(Text::tr("Set marker and marker.field together."));
    }
    if (policy.expectation.by.isValid() && !policy.expectation.zone.isValid() && !policy.timeZone.isValid()) {
        throw badRequest(Text::tr("Say in which time zone work is expected, as in “by 06:00 Asia/Seoul”."));
    }
    if (policy.lease > policy.attemptTimeLimit) {
        throw badRequest(Text::tr("The lease cannot be longer than attempt_time_limit."));
    }
}

} // namespace

} // namespace oncebook::settings

namespace oncebook {

const std::vector<Setting>& allSettings() {
    static const std::vector<Setting> all = settings::listAll();
    return all;
}

SettingValues settingsOf(const Policy& policy) {
    SettingValues values;
    for (const Setting& each : allSettings()) {
        values[each.name] = each.read(policy);
    }
    return values;
}

Policy withSettings(Policy policy, const SettingValues& changes) {
    for (const auto& [name, value] : changes) {
        const auto found = std::ranges::find(allSettings(), name, &Setting::name);
        if (found == allSettings().end()) {
            QStringList known;
            for (const Setting& each : allSettings()) {
                known << each.name;
            }
            throw badRequest(
                Text::tr("“%1” is not a setting. The settings are: %2.").arg(shortened(name, 60), known.join(", ")));
        }
        try {
            if (value.size() > limits::noteLength) {
                throw badRequest(Text::tr("This is longer than %1 characters.").arg(limits::noteLength));
            }
            found->write(policy, value.trimmed());
        } catch (const Failure& failure) {
            throw failure.at(name);
        }
    }
    settings::checkTogether(policy);
    return policy;
}

std::vector<SettingChange> changesBetween(const Policy& before, const Policy& after) {
    std::vector<SettingChange> changes;
    for (const Setting& each : allSettings()) {
        SettingChange change{.name = each.name, .before = each.read(before), .after = each.read(after)};
        if (change.before != change.after) {
            changes.push_back(std::move(change));
        }
    }
    return changes;
}

QList<int> parseCodes(const QString& text) {
    QList<int> codes;
    for (const QString& part : settings::parseList(text)) {
        codes << part.toInt();
        if (codes.last() < 1 || codes.last() > 599) {
            throw badRequest(Text::tr("“%1” is not a status or exit code. Give numbers above zero, such as 400,422.")
                                 .arg(shortened(part, 40)));
        }
    }
    return codes;
}

} // namespace oncebook
