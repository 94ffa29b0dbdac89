#pragma once

#include "core/channel.h"
#include "ledger/requests/alerts.h"

namespace oncebook {

/// The queue of messages, as workers and consoles take from it.

/// A try that has been counted, and that no other process makes meanwhile.
struct DeliveryOrder {
    Channel channel;
    Dispatch delivery;
    std::optional<Alert> alert;
    Instant now;
};

struct TakenDeliveries {
    std::vector<DeliveryOrder> orders;
    /// Until a channel that has a message due can take it, if that is only a matter of its pace.
    std::optional<Duration> wait;
};

/// The next message of each channel that is free.
struct TakeDeliveries {
    using Result = TakenDeliveries;
    static constexpr Route route{Effect::Writes};

    std::optional<std::vector<DeliveryId>> only;

    Result handle(Context& context) const;
};

struct FinishDelivery {
    using Result = Nothing;
    static constexpr Route route{Effect::Writes};

    DeliveryId id{};
    DeliveryResult result;

    Result handle(Context& context) const;
};

/// Whether any channel but the desktop has a message due.
bool areDeliveriesDue(const Context& context);

/// The desktop's messages that no console has shown yet, and those after `after`, oldest first.
struct ListDesktopMessages {
    using Result = DeliveryList;
    static constexpr Route route{Effect::Reads, Permission::Operate, "/v1/deliveries/desktop"};

    std::optional<DeliveryId> after;

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) { field("after", self.after); }
};

/// A console says that it has shown one.
struct ConfirmDesktopMessage {
    using Result = Nothing;
    static constexpr Route route{Effect::Writes, Permission::Operate, "/v1/deliveries/desktop"};

    DeliveryId id{};

    Result handle(Context& context) const;
    static void form(auto& self, auto&& field) { field("id", self.id, Presence::Required); }
};

struct ChannelTrouble {
    QString channel;
    QString error; ///< empty if messages are only waiting, with nothing to send them

    bool operator==(const ChannelTrouble&) const = default;
    static void form(auto& self, auto&& field) {
        field("channel", self.channel);
        field("error", self.error);
    }
};
std::vector<ChannelTrouble> findChannelTrouble(const Context& context);

} // namespace oncebook
