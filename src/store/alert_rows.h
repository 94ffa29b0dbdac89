#pragma once

#include "core/channel.h"
#include "store/connection.h"

namespace oncebook {

/// For a topic never raised, an alert with no id.
Alert alertAbout(Connection& db, const QString& topic);
std::optional<Alert> findAlert(Connection& db, AlertId id);
void saveAlert(Connection& db, const Alert& before, Alert& after);
/// Open ones first, then the latest.
std::vector<Alert> readAlerts(Connection& db, const Sql& condition, int most);

std::vector<Channel> readChannels(Connection& db);
void saveChannel(Connection& db, const Channel& before, Channel& after);
void deleteChannel(Connection& db, ChannelId id);

void insertDelivery(Connection& db, Dispatch& delivery);
void updateDelivery(Connection& db, const Dispatch& before, const Dispatch& after);
/// Newest first.
std::vector<Dispatch> readDeliveries(Connection& db, const Sql& condition, int most);
/// The oldest that is due. A later message does not overtake an earlier one about the same alert.
std::optional<Dispatch> nextDelivery(Connection& db, ChannelId channel, Instant now,
                                     const std::optional<std::vector<DeliveryId>>& only);
/// Those that match and are not settled yet will not be tried again.
void withdrawDeliveries(Connection& db, const Sql& condition);

} // namespace oncebook
