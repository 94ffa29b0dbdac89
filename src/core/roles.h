#pragma once

#include "core/enum_names.h"

namespace oncebook {

enum class Role { Automation, Viewer, Operator, Manager, Admin };
constexpr auto namesOf(Role) {
    return names("automation", "viewer", "operator", "manager", "admin");
}

enum class Permission {
    Anyone,
    Automate,
    Read,
    Operate, ///< also: see payloads, result data and error output
    Manage,
    Administer,
    Alert,
    OpenStore, ///< for a process that has the store itself open, and no token
};

struct Actor {
    QString name;
    Role role = Role::Viewer;
    bool hasStoreOpen = false;
    QStringList flows; ///< the only ones that they may see or use; all, when empty

    [[nodiscard]] bool reaches(const QString& flow) const { return flows.isEmpty() || flows.contains(flow); }

    [[nodiscard]] bool may(Permission permission) const {
        switch (permission) {
        case Permission::Anyone:
            return true;
        case Permission::Automate:
            return role == Role::Automation || role == Role::Admin;
        case Permission::Read:
            return role >= Role::Viewer;
        case Permission::Operate:
            return role >= Role::Operator;
        case Permission::Manage:
            return role >= Role::Manager;
        case Permission::Administer:
            return role == Role::Admin;
        case Permission::Alert:
            return role != Role::Viewer;
        case Permission::OpenStore:
            return hasStoreOpen;
        }
        return false;
    }

    bool operator==(const Actor&) const = default;

    static void form(auto& self, auto&& field) {
        field("name", self.name);
        field("role", self.role);
        field("flows", self.flows);
    }
};

} // namespace oncebook
