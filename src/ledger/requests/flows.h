#pragma once

#include "ledger/views.h"

namespace oncebook {

struct FlowList {
    std::vector<FlowView> flows;

    static void form(auto& self, auto&& field) { field("flows", self.flows, Presence::Always); }
};

struct ListFlows : Nothing {
    using Result = FlowList;
    static constexpr Route route{Effect::Reads, Permission::Read, "/v1/flows"};

    static Result handle(Context& context);
};

struct AddFlow {
    using Result = FlowView;
    static constexpr Route route{Effect::Writes, Permission::Administer, "/v1/flows"};

    QString name;
    SettingValues settings;
    QString note;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("name", self.name, Presence::Required);
        field("settings", self.settings);
        field("note", self.note);
    }
};

/// Touches only the settings that it names, so people who change different ones never clash.
struct ChangeFlow {
    using Result = FlowView;
    static constexpr Route route{Effect::Writes, Permission::Administer, "/v1/flows/settings"};

    QString name;
    SettingValues settings;
    /// What the person saw. If any of these has another value by now, nothing is changed.
    SettingValues expected;
    QString note;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("name", self.name, Presence::Required);
        field("settings", self.settings, Presence::Required);
        field("expected", self.expected);
        field("note", self.note);
    }
};

/// Undoes one logged change of settings and keeps later ones. Refused if a later one set the same setting.
struct RevertFlowChange {
    using Result = FlowView;
    static constexpr Route route{Effect::Writes, Permission::Administer, "/v1/flows/revert"};

    qint64 change = 0; ///< its id in the decision log
    QString note;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("change", self.change, Presence::Required);
        field("note", self.note);
    }
};

struct PauseFlow {
    using Result = FlowView;
    static constexpr Route route{Effect::Writes, Permission::Operate, "/v1/flows/pause"};

    QString name;
    bool paused = true;
    QString note;

    Result handle(Context& context) const;

    static void form(auto& self, auto&& field) {
        field("name", self.name, Presence::Required);
        field("paused", self.paused);
        field("note", self.note);
    }
};

} // namespace oncebook
