#pragma once

#include "core/flow_settings.h"

/// How the files that list settings declare one.
namespace oncebook::settings {

/// How one kind of value is read from text and written back.
template <class T>
struct Spelling {
    T (*parse)(const QString&);
    QString (*format)(const T&);
};

Duration parsePositiveDuration(const QString& text);
QStringList parseList(const QString& text);
inline QString verbatim(const QString& text) {
    return text;
}

constexpr Spelling<QString> asText{verbatim, verbatim};
constexpr Spelling<QString> asLabel{[](const QString& text) { return checkedLabel(text, "value"); }, verbatim};
constexpr Spelling<QStringList> asList{parseList, [](const QStringList& value) { return value.join(u','); }};
constexpr Spelling<QTimeZone> asTimeZone{zoneNamed,
                                         [](const QTimeZone& value) { return QString::fromUtf8(value.id()); }};
constexpr Spelling<Duration> asDuration{parsePositiveDuration,
                                        [](const Duration& value) { return formatDuration(value); }};
constexpr Spelling<bool> asSwitch{[](const QString& text) { return form::readBoolean({.text = text}); },
                                  [](const bool& value) { return QString(value ? "true" : "false"); }};
template <int Lowest, int Highest>
constexpr Spelling<int> asCount{
    [](const QString& text) { return static_cast<int>(form::readInteger({.text = text}, Lowest, Highest)); },
    [](const int& value) { return QString::number(value); }};
template <NamedEnum E>
constexpr Spelling<E> asEnum{parseEnum<E>, [](const E& value) { return QString(nameOf(value)); }};

/// Reaches a member of Policy, however deep, for reading and for writing.
template <auto... Path>
constexpr auto at = [](auto& policy) -> auto& { return (policy.*....*Path); };

template <class T, class Member>
Setting setting(const QString& name, SettingGroup group, Member member, Spelling<T> spelling, QString (*explain)()) {
    Setting made{.name = name, .group = group, .explain = explain};
    if constexpr (NamedEnum<T>) {
        made.choices = allNames<T>();
    } else if constexpr (std::is_same_v<T, bool>) {
        made.choices = QStringList{"false", "true"};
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

/// Those of the target, the look-up and the hook.
std::vector<Setting> ofOtherSystems();
void checkOtherSystems(const Policy& policy);

} // namespace oncebook::settings
