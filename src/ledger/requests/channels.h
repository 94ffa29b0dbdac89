#pragma once

#include "core/channel.h"
#include "ledger/requests/alerts.h"

namespace oncebook {

struct ChannelView {
    QString name;
    SettingValues settings; ///< with secrets masked
    QString error;          ///< of its last try
    std::optional<Instant> nextDigest;
    QString newSecret; ///< one that the ledger has just made, shown this once

    static void form(auto& self, auto&& field) {
        field("name", self.name);
        field("settings", self.settings);
        field("error", self.error);
        field("next_digest", self.nextDigest, Presence::Always);
        field("new_secret", self.newSecret);
    }
};

struct ChannelList {
    std::vector<ChannelView> channels;

    static void form(auto& self, auto&& field) { field("channels", self.channels, Presence::Always); }
};

struct ListChannels : Nothing {
    using Result = ChannelList;
    static constexpr Route route{Effect::Reads, Permission::Administer, "/v1/channels"};

    static Result handle(Context& context);
};

struct AddChannel {
    using Result = ChannelView;
    static constexpr Route route{Effect::Writes, Permission::Administer, "/v1/channels"};

    QString name;
    SettingValues settings;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) {
        field("name", self.name, Presence::Required);
        field("settings", self.settings, Presence::Required);
    }
};

/// Touches only the settings that it names.
struct ChangeChannel {
    using Result = ChannelView;
    static constexpr Route route{Effect::Writes, Permission::Administer, "/v1/channels/settings"};

    QString name;
    SettingValues settings;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) { AddChannel::form(self, field); }
};

struct RemoveChannel {
    using Result = Nothing;
    static constexpr Route route{Effect::Writes, Permission::Administer, "/v1/channels/remove"};

    QString name;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) { field("name", self.name, Presence::Required); }
};

struct QueuedMessages {
    std::vector<DeliveryId> deliveries;

    static void form(auto& self, auto&& field) { field("deliveries", self.deliveries, Presence::Always); }
};

struct TestChannel {
    using Result = QueuedMessages;
    static constexpr Route route{Effect::Writes, Permission::Administer, "/v1/channels/test"};

    QString name;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) { field("name", self.name, Presence::Required); }
};

/// Now, rather than at their time, to every channel that has one.
struct SendDigests : Nothing {
    using Result = QueuedMessages;
    static constexpr Route route{Effect::Writes, Permission::Administer, "/v1/digests"};

    static Result handle(Context& context);
};

} // namespace oncebook
