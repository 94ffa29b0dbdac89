#include "core/call_template.h"
#include "core/setting_spelling.h"

#include <QProcess>
#include <QRegularExpression>

namespace oncebook::settings {

namespace {

using Headers = std::map<QString, QString>;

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

Headers parseHeaders(const QString& text) {
    static const QRegularExpression token(R"(^(?!(?:host|content-length|transfer-encoding|connection)$)[a-z0-9_.-]+$)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression credential(
        "auth|token|secret|password|cookie|api.?key|access.?key|subscription.?key",
        QRegularExpression::CaseInsensitiveOption);
    Headers headers = text.startsWith(u'{') ? fromJson<Headers>(text.toUtf8()) : Headers();
    for (const QString& line : text.startsWith(u'{') ? QStringList() : text.split(u'\n', Qt::SkipEmptyParts)) {
        headers[line.section(u':', 0, 0).trimmed()] = line.section(u':', 1).trimmed();
    }
    for (const auto& [name, value] : headers) {
        if (!token.match(name).hasMatch() || value.isEmpty()) {
            throw badRequest(Text::tr("Write one header as Name: value, or several as a JSON object. Host and the "
                                      "connection's own cannot be set."));
        }
        if (credential.match(name).hasMatch() && !mentionsSecret(value)) {
            checkedSecretReference(value);
        }
        checkedTextTemplate(value);
    }
    return headers;
}

ReplyConditions parseConditions(const QString& text) {
    ReplyConditions conditions;
    for (const QString& part : parseList(text)) {
        if (part.contains(u'=')) {
            conditions.push_back(
                {.path = part.section(u'=', 0, 0).trimmed(), .value = part.section(u'=', 1).trimmed()});
        } else {
            conditions.push_back({.code = part == u"0" ? 0 : parseCodes(part).first()});
        }
        if (conditions.back().code >= 500) {
            throw badRequest(Text::tr("A server's error is never an answer."));
        }
    }
    return conditions;
}

QString formatConditions(const ReplyConditions& conditions) {
    QStringList parts;
    for (const ReplyCondition& each : conditions) {
        parts << (each.code ? QString::number(*each.code) : each.path + u'=' + each.value);
    }
    return parts.join(u',');
}

QString formatCodes(const QList<int>& codes) {
    QStringList texts;
    for (const int code : codes) {
        texts << QString::number(code);
    }
    return texts.join(u',');
}

template <class T>
QString jsonOrNothing(const T& value) {
    return value.empty() ? QString() : QString::fromUtf8(toJson(value));
}

constexpr Spelling<QString> asUrl{checkedUrlTemplate, verbatim};
constexpr Spelling<QString> asSecret{checkedSecretReference, verbatim};
constexpr Spelling<QStringList> asCommand{parseCommand, jsonOrNothing<QStringList>};
constexpr Spelling<Headers> asHeaders{parseHeaders, jsonOrNothing<Headers>};
constexpr Spelling<QList<int>> asCodes{parseCodes, formatCodes};
constexpr Spelling<ReplyConditions> asConditions{parseConditions, formatConditions};
constexpr Spelling<RetrySchedule> asSchedule{RetrySchedule::parse,
                                             [](const RetrySchedule& value) { return value.text; }};
constexpr Spelling<KeyRule> asKeyRule{parseKeyRule, formatKeyRule};
constexpr Spelling<std::optional<TargetMode>> asMode{
    [](const QString& text) { return std::optional(parseEnum<TargetMode>(text)); },
    [](const std::optional<TargetMode>& value) { return value ? QString(nameOf(*value)) : QString(); }};

template <auto Which>
void addCallee(std::vector<Setting>& list, const QString& prefix, SettingGroup group, QString (*explainUrl)()) {
    list.insert(
        list.end(),
        {
            setting(prefix + ".url", group, at<Which, &Callee::url>, asUrl, explainUrl),
            setting(prefix + ".method", group, at<Which, &Callee::method>, asEnum<CallMethod>,
                    [] { return Text::tr("The HTTP method for that address."); }),
            setting(prefix + ".headers", group, at<Which, &Callee::headers>, asHeaders,
                    [] {
                        return Text::tr(
                            "Such as Authorization: Bearer ${env:SUPPLIER_TOKEN}. Write several as a JSON object.");
                    }),
            setting(prefix + ".command", group, at<Which, &Callee::command>, asCommand,
                    [] {
                        return Text::tr("Instead of an address: a program and its arguments, run with no shell. It "
                                        "gets the payload on standard input.");
                    }),
            setting(prefix + ".timeout", group, at<Which, &Callee::timeout>, asDuration,
                    [] { return Text::tr("How long to wait for the reply. After that, nothing is known."); }),
        });
}

void addTarget(std::vector<Setting>& list) {
    constexpr SettingGroup group = SettingGroup::Target;
    constexpr auto target = &Policy::target;
    list.push_back(setting("target.mode", group, at<target, &Target::mode>, asMode, [] {
        return Text::tr("“direct” if the target causes the effect itself. “handoff” if it is the automation, which "
                        "then claims the key.");
    }));
    addCallee<target>(list, "target", group,
                      [] { return Text::tr("Where the payload is sent. It may hold {key} or {payload.FIELD}."); });
    list.insert(
        list.end(),
        {
            setting("target.not_done_on", group, at<target, &Target::notDoneOn>, asCodes,
                    [] {
                        return Text::tr("HTTP statuses or exit codes that prove that nothing happened, such as "
                                        "400,422. Any other error needs review.");
                    }),
            setting(
                "target.permanent_on", group, at<target, &Target::permanentOn>, asCodes,
                [] {
                    return Text::tr(
                        "Those that also mean that trying again cannot help. Only a person can then re-run the item.");
                }),
            setting("retry", group, at<&Policy::retry>, asSchedule,
                    [] {
                        return Text::tr(
                            "When the ledger sends again what is known not to have happened: none, standard, zapier, "
                            "make, or gaps such as 10s,5m. Empty means standard for a hook, and else none.");
                    }),
            setting("concurrency", group, at<target, &Target::concurrency>, asCount<1, 64>,
                    [] { return Text::tr("How many queued sends may be under way at once."); }),
            setting("pause_after", group, at<target, &Target::pauseAfter>, asCount<0, 100'000>,
                    [] {
                        return Text::tr(
                            "After this many sends in a row have failed, the flow pauses itself. 0 means never.");
                    }),
        });
}

void addLookUp(std::vector<Setting>& list) {
    constexpr SettingGroup group = SettingGroup::LookUp;
    constexpr auto lookUp = &Policy::lookUp;
    addCallee<lookUp>(list, "lookup", group, [] {
        return Text::tr("Where to ask whether an effect exists, such as https://supplier.example/orders?ref={key}.");
    });
    list.insert(
        list.end(),
        {
            setting("lookup.id", group, at<lookUp, &LookUp::idPath>, asText,
                    [] { return Text::tr("The field of the reply that holds the other side's reference."); }),
            setting("lookup.found_when", group, at<lookUp, &LookUp::foundWhen>, asConditions,
                    [] {
                        return Text::tr("Codes or values that mean that it exists, such as status=paid. Empty means "
                                        "any successful reply with a reference.");
                    }),
            setting(
                "lookup.pending_when", group, at<lookUp, &LookUp::pendingWhen>, asConditions,
                [] {
                    return Text::tr(
                        "Those that mean that it is still being worked on, such as status=queued. Empty means 202.");
                }),
            setting(
                "lookup.absent_when", group, at<lookUp, &LookUp::absentWhen>, asConditions,
                [] { return Text::tr("Those that mean that it does not exist, such as orders=[]. Empty means 404."); }),
            setting("lookup.every", group, at<lookUp, &LookUp::every>, asDuration,
                    [] { return Text::tr("How often an uncertain item is looked up."); }),
            setting("lookup.max", group, at<lookUp, &LookUp::mostPerAttempt>, asCount<0, 100'000>,
                    [] { return Text::tr("How many times it is looked up without a person asking."); }),
            setting("lookup.per_minute", group, at<lookUp, &LookUp::perMinute>, asCount<1, 100'000>,
                    [] { return Text::tr("How many look-ups the whole flow may make in a minute."); }),
            setting("lookup.first", group, at<lookUp, &LookUp::first>, asSwitch,
                    [] { return Text::tr("Look before every send, and send only what is absent."); }),
            setting("lookup.trust_absent", group, at<lookUp, &LookUp::trustsAbsent>, asSwitch,
                    [] {
                        return Text::tr(
                            "Let two “absent” answers after the lease count as “it did not happen”, without a person.");
                    }),
            setting("lookup.absent_gap", group, at<lookUp, &LookUp::absentGap>, asDuration,
                    [] { return Text::tr("How far apart those two answers must be."); }),
        });
}

void checkCallee(const Callee& callee, const QString& prefix) {
    if (!callee.url.isEmpty() && !callee.command.isEmpty()) {
        throw badRequest(Text::tr("A flow has %1.url or %1.command, not both.").arg(prefix));
    }
    if (callee.timeout > 24h) {
        throw badRequest(Text::tr("A time-out can be a day at most."));
    }
}

bool isTrustedAlike(const Callee& before, const Callee& after) {
    const bool hasSecret = mentionsSecret(after.url) || std::ranges::any_of(after.headers, [](const auto& header) {
                               return mentionsSecret(header.second);
                           });
    return (after.command.isEmpty() || after.command == before.command)
           && (!hasSecret
               || (after.url == before.url && after.headers == before.headers && after.method == before.method));
}

} // namespace

std::vector<Setting> ofOtherSystems() {
    std::vector<Setting> list;
    addTarget(list);
    addLookUp(list);
    constexpr SettingGroup group = SettingGroup::Hook;
    list.insert(
        list.end(),
        {
            setting("key", group, at<&Policy::keyRule>, asKeyRule,
                    [] {
                        return Text::tr("How the key is built from a request, such as header:X-Shop,body:order.id. "
                                        "Fixed once the flow has items.");
                    }),
            setting("hook", group, at<&Policy::hook>, asEnum<HookScheme>,
                    [] {
                        return Text::tr("Who sends this flow's webhooks. That decides how they are verified, and where "
                                        "their event id is.");
                    }),
            setting("hook.secret", group, at<&Policy::hookSecret>, asSecret,
                    [] { return Text::tr("Where the sender's secret is kept: ${env:NAME} or ${file:/PATH}."); }),
        });
    return list;
}

void checkOtherSystems(const Policy& policy) {
    const Target& target = policy.target;
    const LookUp& lookUp = policy.lookUp;
    checkCallee(target, "target");
    checkCallee(lookUp, "lookup");
    if (target.exists() && !target.mode) {
        throw badRequest(Text::tr("Set target.mode as well: “direct” if the target causes the effect, “handoff” if it "
                                  "is the automation that claims the key."));
    }
    if (!target.url.isEmpty()
        && std::ranges::any_of(target.notDoneOn + target.permanentOn, [](int status) { return status < 300; })) {
        throw badRequest(Text::tr("target.not_done_on takes HTTP statuses from 300 up."));
    }
    if ((lookUp.first || lookUp.trustsAbsent) && !lookUp.exists()) {
        throw badRequest(Text::tr("Set lookup.url or lookup.command first."));
    }
    if (lookUp.trustsAbsent && lookUp.absentWhen.empty()) {
        throw badRequest(
            Text::tr("To trust “absent”, say in lookup.absent_when what proves it. A wrong address gives 404 too."));
    }
    if (!lookUp.url.isEmpty() && lookUp.method == CallMethod::Get
        && !QString(lookUp.url + jsonOrNothing(lookUp.headers).mid(1)).remove("${").contains(u'{')) {
        throw badRequest(Text::tr(
            "This look-up would get the same answer for every item. Put {key} or another of the item's values in it."));
    }
    if ((policy.hook == HookScheme::None) != policy.hookSecret.isEmpty()) {
        throw badRequest(Text::tr("Set hook and hook.secret together."));
    }
}

} // namespace oncebook::settings

namespace oncebook {

bool needsDirectAccess(const Policy& before, const Policy& after) {
    return !settings::isTrustedAlike(before.target, after.target)
           || !settings::isTrustedAlike(before.lookUp, after.lookUp)
           || (!after.hookSecret.isEmpty() && (after.hookSecret != before.hookSecret || after.hook != before.hook));
}

} // namespace oncebook
