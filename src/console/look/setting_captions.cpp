#include "console/look/setting_captions.h"

#include <QCoreApplication>

#include <map>

namespace oncebook::console {

QString settingCaption(const QString& name) {
    static const std::map<QString, const char*> captions{
        {"description", QT_TRANSLATE_NOOP("SettingCaption", "Description")},
        {"owner", QT_TRANSLATE_NOOP("SettingCaption", "Owner")},
        {"mask_keys", QT_TRANSLATE_NOOP("SettingCaption", "Mask keys")},
        {"run_url", QT_TRANSLATE_NOOP("SettingCaption", "Link to a run")},
        {"lease", QT_TRANSLATE_NOOP("SettingCaption", "Stuck after")},
        {"accepted_lease", QT_TRANSLATE_NOOP("SettingCaption", "Once accepted")},
        {"attempt_time_limit", QT_TRANSLATE_NOOP("SettingCaption", "Longest attempt")},
        {"max_attempts", QT_TRANSLATE_NOOP("SettingCaption", "Most attempts")},
        {"start_within", QT_TRANSLATE_NOOP("SettingCaption", "Overdue after")},
        {"repeat_safe_for", QT_TRANSLATE_NOOP("SettingCaption", "Safe to repeat for")},
        {"on_change", QT_TRANSLATE_NOOP("SettingCaption", "On a change")},
        {"compare", QT_TRANSLATE_NOOP("SettingCaption", "Fields to compare")},
        {"ignore", QT_TRANSLATE_NOOP("SettingCaption", "Fields to ignore")},
        {"period", QT_TRANSLATE_NOOP("SettingCaption", "Period")},
        {"time_zone", QT_TRANSLATE_NOOP("SettingCaption", "Time zone")},
        {"limit.record", QT_TRANSLATE_NOOP("SettingCaption", "Limit per record")},
        {"record", QT_TRANSLATE_NOOP("SettingCaption", "Record's field")},
        {"limit.total", QT_TRANSLATE_NOOP("SettingCaption", "Limit in total")},
        {"marker", QT_TRANSLATE_NOOP("SettingCaption", "Marker")},
        {"marker.field", QT_TRANSLATE_NOOP("SettingCaption", "Marker's field")},
        {"expect", QT_TRANSLATE_NOOP("SettingCaption", "Expect work")},
        {"keep_payloads", QT_TRANSLATE_NOOP("SettingCaption", "Keep payloads")},
        {"keep_keys", QT_TRANSLATE_NOOP("SettingCaption", "Keep keys")},
        {"mode", QT_TRANSLATE_NOOP("SettingCaption", "Mode")},
        {"url", QT_TRANSLATE_NOOP("SettingCaption", "Address")},
        {"method", QT_TRANSLATE_NOOP("SettingCaption", "Method")},
        {"headers", QT_TRANSLATE_NOOP("SettingCaption", "Headers")},
        {"command", QT_TRANSLATE_NOOP("SettingCaption", "Command")},
        {"timeout", QT_TRANSLATE_NOOP("SettingCaption", "Time-out")},
        {"not_done_on", QT_TRANSLATE_NOOP("SettingCaption", "Not done on")},
        {"permanent_on", QT_TRANSLATE_NOOP("SettingCaption", "No retry on")},
        {"retry", QT_TRANSLATE_NOOP("SettingCaption", "Retry after")},
        {"concurrency", QT_TRANSLATE_NOOP("SettingCaption", "Sends at once")},
        {"pause_after", QT_TRANSLATE_NOOP("SettingCaption", "Pause after")},
        {"id", QT_TRANSLATE_NOOP("SettingCaption", "Reference field")},
        {"found_when", QT_TRANSLATE_NOOP("SettingCaption", "Found when")},
        {"pending_when", QT_TRANSLATE_NOOP("SettingCaption", "Pending when")},
        {"absent_when", QT_TRANSLATE_NOOP("SettingCaption", "Absent when")},
        {"every", QT_TRANSLATE_NOOP("SettingCaption", "Ask every")},
        {"max", QT_TRANSLATE_NOOP("SettingCaption", "Most per attempt")},
        {"per_minute", QT_TRANSLATE_NOOP("SettingCaption", "Most per minute")},
        {"first", QT_TRANSLATE_NOOP("SettingCaption", "Ask first")},
        {"trust_absent", QT_TRANSLATE_NOOP("SettingCaption", "Trust absence")},
        {"absent_gap", QT_TRANSLATE_NOOP("SettingCaption", "Confirm after")},
        {"key", QT_TRANSLATE_NOOP("SettingCaption", "Key rule")},
        {"hook", QT_TRANSLATE_NOOP("SettingCaption", "Webhook's sender")},
        {"secret", QT_TRANSLATE_NOOP("SettingCaption", "Secret")},
        {"kind", QT_TRANSLATE_NOOP("SettingCaption", "Kind")},
        {"user", QT_TRANSLATE_NOOP("SettingCaption", "User name")},
        {"from", QT_TRANSLATE_NOOP("SettingCaption", "Sender")},
        {"to", QT_TRANSLATE_NOOP("SettingCaption", "Recipients")},
        {"tls", QT_TRANSLATE_NOOP("SettingCaption", "Require TLS")},
        {"ca_file", QT_TRANSLATE_NOOP("SettingCaption", "Private CA")},
        {"flows", QT_TRANSLATE_NOOP("SettingCaption", "Only these flows")},
        {"severity", QT_TRANSLATE_NOOP("SettingCaption", "Lowest severity")},
        {"digest", QT_TRANSLATE_NOOP("SettingCaption", "Daily digest")},
        {"language", QT_TRANSLATE_NOOP("SettingCaption", "Language")},
        {"tries", QT_TRANSLATE_NOOP("SettingCaption", "Tries")},
    };
    // Under their headings, `target.url` and `lookup.url` are both an address.
    const auto found = captions.find(captions.contains(name) ? name : name.section(u'.', -1));
    return found == captions.end() ? QString() : QCoreApplication::translate("SettingCaption", found->second);
}

} // namespace oncebook::console
