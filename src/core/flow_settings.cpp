#include "core/flow_settings.h"

#include "core/limits.h"

#include <QProcess>
#include <QRegularExpression>

namespace oncebook {

namespace {

/// How one kind of value is read from text and written back.
template <class T>
struct Spelling {
    T (*parse)(const QString&);
    QString (*format)(const T&);
};

Duration parsePositiveDuration(const QString& text) {
    const Duration duration = parseDuration(text);
    if (duration < 100ms) {
        throw badRequest(Text::tr("The shortest duration is 100ms."));
    }
    return duration;
}

int parseAttemptLimit(const QString& text) {
    const int count = text.toInt();
    if (count < 1 || count > 1000) {
        throw badRequest(Text::tr("This must be a whole number from %1 to %2.").arg(1).arg(1000));
    }
    return count;
}

QStringList parseFieldList(const QString& text) {
    QStringList fields;
    for (const QString& field : text.split(u',')) {
        if (!field.trimmed().isEmpty()) {
            fields << field.trimmed();
        }
    }
    return fields;
}

QUrl parseWebUrl(const QString& text) {
    QUrl url(text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https")) {
        throw badRequest(Text::tr("This must be a full http:// or https:// address."));
    }
    if (!url.userInfo().isEmpty()) {
        throw badRequest(Text::tr("An address must not hold a password, since everyone on the team can read it."));
    }
    return url;
}

QString parseRunUrl(const QString& text) {
    parseWebUrl(QString(text).replace("{run}", "1"));
    if (!text.contains("{run}")) {
        throw badRequest(Text::tr("Write {run} where the run's id belongs."));
    }
    return text;
}

QStringList parseCommand(const QString& text) {
    if (!text.startsWith(u'[') && text.contains(u'\'')) {
        throw badRequest(Text::tr(
            "No shell reads this command, so single quotes would be passed on. Write it as a JSON list of arguments."));
    }
    QStringList command = text.startsWith(u'[') ? fromJson<QStringList>(text.toUtf8()) : QProcess::splitCommand(text);
    if (command.value(0).isEmpty()) {
        throw badRequest(Text::tr("The command names no program."));
    }
    return command;
}

QString formatCodes(const QList<int>& codes) {
    QStringList texts;
    for (const int code : codes) {
        texts << QString::number(code);
    }
    return texts.join(u',');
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

QString verbatim(const QString& text) {
    return text;
}

constexpr Spelling<QString> asText{verbatim, verbatim};
constexpr Spelling<QString> asRunUrl{parseRunUrl, verbatim};
constexpr Spelling<Duration> asDuration{parsePositiveDuration,
                                        [](const Duration& value) { return formatDuration(value); }};
constexpr Spelling<int> asAttemptLimit{parseAttemptLimit, [](const int& value) { return QString::number(value); }};
constexpr Spelling<QStringList> asFields{parseFieldList, [](const QStringList& value) { return value.join(u','); }};
constexpr Spelling<QTimeZone> asTimeZone{zoneNamed,
                                         [](const QTimeZone& value) { return QString::fromUtf8(value.id()); }};
constexpr Spelling<QUrl> asUrl{parseWebUrl, [](const QUrl& value) { return value.toString(QUrl::FullyEncoded); }};
constexpr Spelling<QStringList> asCommand{parseCommand, [](const QStringList& value) {
                                              return value.isEmpty() ? QString() : QString::fromUtf8(toJson(value));
                                          }};
constexpr Spelling<QList<int>> asCodes{parseCodes, formatCodes};
constexpr Spelling<std::optional<Duration>> asRepeatSafety{parseRepeatSafety, formatRepeatSafety};
constexpr Spelling<std::optional<TargetMode>> asMode{
    [](const QString& text) { return std::optional(parseEnum<TargetMode>(text)); },
    [](const std::optional<TargetMode>& value) { return value ? QString(nameOf(*value)) : QString(); }};
template <NamedEnum E>
constexpr Spelling<E> asEnum{parseEnum<E>, [](const E& value) { return QString(nameOf(value)); }};

template <class T, class Member>
Setting setting(const char* name, SettingGroup group, Member member, Spelling<T> spelling, QString (*explain)()) {
    Setting made{.name = name, .group = group, .explain = explain};
    if constexpr (NamedEnum<T>) {
        made.choices = allNames<T>();
    } else if constexpr (std::is_same_v<T, std::optional<TargetMode>>) {
        made.choices = QStringList{QString()} + allNames<TargetMode>();
    }
    made.read = [member, spelling](const Policy& policy) { return spelling.format(member(policy)); };
    made.write = [member, spelling](Policy& policy, const QString& text) {
        const Policy defaults;
        member(policy) = text.isEmpty() ? member(defaults) : spelling.parse(text);
    };
    return made;
}

/// Reaches a member of Policy, however deep, for reading and for writing.
template <auto... Path>
constexpr auto at = [](auto& policy) -> auto& { return (policy.*....*Path); };

std::vector<Setting> listSettings() {
    using enum SettingGroup;
    using To = oncebook::Target;
    return {
        setting("description", General, at<&Policy::description>, asText,
                [] { return Text::tr("What this flow does, for the people who triage it."); }),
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
        setting("max_attempts", Attempts, at<&Policy::maxAttempts>, asAttemptLimit,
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
        setting("compare", Changes, at<&Policy::comparison, &Comparison::compare>, asFields,
                [] {
                    return Text::tr(
                        "The only payload fields that count as a change, such as total,address.city. Empty means all.");
                }),
        setting("ignore", Changes, at<&Policy::comparison, &Comparison::ignore>, asFields,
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
        setting("target.mode", Target, at<&Policy::target, &To::mode>, asMode,
                [] {
                    return Text::tr("“direct” if the target causes the effect itself. “handoff” if it is the "
                                    "automation, which then claims the key.");
                }),
        setting("target.url", Target, at<&Policy::target, &To::url>, asUrl,
                [] { return Text::tr("Where a re-run sends the payload."); }),
        setting("target.method", Target, at<&Policy::target, &To::method>, asEnum<TargetMethod>,
                [] { return Text::tr("The HTTP method for that address."); }),
        setting("target.command", Target, at<&Policy::target, &To::command>, asCommand,
                [] {
                    return Text::tr("Instead of an address: a program and its arguments, run with no shell. It gets "
                                    "the payload on standard input.");
                }),
        setting("target.timeout", Target, at<&Policy::target, &To::timeout>, asDuration,
                [] { return Text::tr("How long to wait for the target. After that the outcome is unknown."); }),
        setting("target.not_done_on", Target, at<&Policy::target, &To::notDoneOn>, asCodes,
                [] {
                    return Text::tr("HTTP statuses or exit codes that prove that nothing happened, such as 400,422. "
                                    "Any other error needs review.");
                }),
    };
}

void checkTarget(const Target& target) {
    if (!target.url.isEmpty() && !target.command.isEmpty()) {
        throw badRequest(Text::tr("A flow has target.url or target.command, not both."));
    }
    if (target.exists() && !target.mode) {
        throw badRequest(Text::tr("Set target.mode as well: “direct” if the target causes the effect, “handoff” if it "
                                  "is the automation that claims the key."));
    }
    if (target.timeout > 24h) {
        throw badRequest(Text::tr("A time-out can be a day at most."));
    }
    const auto meansSuccess = [](int status) { return status < 300; };
    if (!target.url.isEmpty() && std::ranges::any_of(target.notDoneOn, meansSuccess)) {
        throw badRequest(Text::tr("target.not_done_on takes HTTP statuses from 300 up."));
    }
}

void checkTogether(const Policy& policy) {
    checkTarget(policy.target);
    if (policy.onChange == OnChange::NewRevision && policy.comparison.compare.isEmpty()) {
        throw badRequest(Text::tr("on_change=new_revision needs “compare” to name fields, or a timestamp would make "
                                  "every retry a new effect."));
    }
    if (policy.period != Period::None && !policy.timeZone.isValid()) {
        throw badRequest(Text::tr("A period needs a time_zone, such as Asia/Seoul or UTC."));
    }
    if (policy.lease > policy.attemptTimeLimit) {
        throw badRequest(Text::tr("The lease cannot be longer than attempt_time_limit."));
    }
}

} // namespace

const std::vector<Setting>& allSettings() {
    static const std::vector<Setting> settings = listSettings();
    return settings;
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
    checkTogether(policy);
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
    for (const QString& part : parseFieldList(text)) {
        codes << part.toInt();
        if (codes.last() < 1 || codes.last() > 599) {
            throw badRequest(Text::tr("“%1” is not a status or exit code. Give numbers above zero, such as 400,422.")
                                 .arg(shortened(part, 40)));
        }
    }
    return codes;
}

} // namespace oncebook
