#pragma once

#include "core/flow.h"

#include <map>

namespace oncebook {

/// Settings by name, as a person types them. An empty value means the default.
using SettingValues = std::map<QString, QString>;

enum class SettingGroup { General, Attempts, Changes, Period, Loops, Retention, Target, LookUp, Hook };

struct Setting {
    QString name;
    SettingGroup group = SettingGroup::General;
    QStringList choices; ///< empty when any text may be typed
    QString (*explain)() = nullptr;
    std::function<QString(const Policy&)> read;
    std::function<void(Policy&, const QString&)> write;
};

/// Every setting of a flow, in the order in which they are shown.
const std::vector<Setting>& allSettings();

/// Whether a setting says how another system is reached.
inline bool leadsOutside(const QString& setting) {
    return setting.startsWith("target.") || setting.startsWith("lookup.") || setting.startsWith("hook");
}

SettingValues settingsOf(const Policy& policy);

/// `policy` with `changes` made. Refuses an unknown name, a bad value, and settings that contradict each other.
Policy withSettings(Policy policy, const SettingValues& changes);

/// Whether the change sets a command, a secret reference, or where a secret goes. A token is not enough for that.
bool needsDirectAccess(const Policy& before, const Policy& after);

struct SettingChange {
    QString name;
    QString before;
    QString after;

    static void form(auto& self, auto&& field) {
        field("name", self.name);
        field("before", self.before);
        field("after", self.after);
    }
};

std::vector<SettingChange> changesBetween(const Policy& before, const Policy& after);

/// Reads a list of statuses or exit codes, such as `400,422`.
QList<int> parseCodes(const QString& text);

} // namespace oncebook
