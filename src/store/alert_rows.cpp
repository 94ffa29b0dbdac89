#include "store/alert_rows.h"

#include "store/table.h"

namespace oncebook {

namespace {

struct AlertShape : Alert {
    using Row = Alert;
    static constexpr const char* name = "alerts";
    static constexpr size_t keyColumns = 1;
};
using AlertTable = Table<AlertShape>;

struct DeliveryShape : Dispatch {
    using Row = Dispatch;
    static constexpr const char* name = "deliveries";
    static constexpr size_t keyColumns = 1;
};
using DeliveryTable = Table<DeliveryShape>;

struct ChannelRow : Channel {
    using Row = ChannelRow;
    static constexpr const char* name = "channels";
    static constexpr size_t keyColumns = 1;

    SettingValues spelled;

    static ChannelRow of(const Channel& channel) { return {channel, settingsOf(channel.settings)}; }
    static void form(auto& row, auto&& column) {
        column("id", row.id);
        column("name", row.Channel::name);
        column("kind", row.settings.kind);
        column("settings", row.spelled);
        column("digested_at", row.digestedAt);
        column("marks", row.marks);
        column("busy_until", row.busyUntil);
        column("error", row.error);
    }
};
using ChannelTable = Table<ChannelRow>;

} // namespace

Alert alertAbout(Connection& db, const QString& topic) {
    return AlertTable::find(db, {"WHERE topic = ?", topic}).value_or(Alert{});
}

std::optional<Alert> findAlert(Connection& db, AlertId id) {
    return AlertTable::find(db, {"WHERE id = ?", id});
}

void saveAlert(Connection& db, const Alert& before, Alert& after) {
    if (after.id == AlertId{}) {
        after.id = AlertId{AlertTable::insert(db, after)};
    } else {
        AlertTable::update(db, before, after);
    }
}

std::vector<Alert> readAlerts(Connection& db, const Sql& condition, int most) {
    return AlertTable::select(db, "WHERE " + condition
                                      + Sql(" ORDER BY closed_at IS NOT NULL, last_at DESC, id DESC LIMIT ?", most));
}

std::vector<Channel> readChannels(Connection& db) {
    std::vector<Channel> channels;
    for (const ChannelRow& row : ChannelTable::select(db, "ORDER BY name")) {
        channels.emplace_back(static_cast<const Channel&>(row)).settings =
            withChannelSettings(ChannelSettings(), row.spelled);
    }
    return channels;
}

void saveChannel(Connection& db, const Channel& before, Channel& after) {
    if (after.id == ChannelId{}) {
        after.id = ChannelId{ChannelTable::insert(db, ChannelRow::of(after))};
    } else {
        ChannelTable::update(db, ChannelRow::of(before), ChannelRow::of(after));
    }
}

void deleteChannel(Connection& db, ChannelId id) {
    withdrawDeliveries(db, {"channel_id = ?", id});
    db.execute("DELETE FROM channels WHERE id = ?", id);
}

void insertDelivery(Connection& db, Dispatch& delivery) {
    delivery.id = DeliveryId{DeliveryTable::insert(db, delivery)};
}

void updateDelivery(Connection& db, const Dispatch& before, const Dispatch& after) {
    DeliveryTable::update(db, before, after);
}

std::vector<Dispatch> readDeliveries(Connection& db, const Sql& condition, int most) {
    return DeliveryTable::select(db, "WHERE " + condition + Sql(" ORDER BY id DESC LIMIT ?", most));
}

std::optional<Dispatch> nextDelivery(Connection& db, ChannelId channel, Instant now,
                                     const std::optional<std::vector<DeliveryId>>& only) {
    const Sql due("d INDEXED BY deliveries_due WHERE channel_id = ? AND next_at <= ? AND NOT EXISTS (SELECT 1 FROM "
                  "deliveries e INDEXED BY deliveries_due"
                  " WHERE e.channel_id = d.channel_id AND e.alert = d.alert AND e.id < d.id AND e.next_at > ?)",
                  channel, now, now);
    return DeliveryTable::find(db, due + (only ? " AND id IN " + Sql::list(*only) : Sql()) + " ORDER BY id LIMIT 1");
}

void withdrawDeliveries(Connection& db, const Sql& condition) {
    db.execute("UPDATE deliveries SET status = 'withdrawn', next_at = NULL WHERE next_at IS NOT NULL AND " + condition);
}

} // namespace oncebook
