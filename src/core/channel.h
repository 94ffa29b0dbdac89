#pragma once

#include "core/alert.h"
#include "core/flow_settings.h"
#include "core/language.h"

namespace oncebook {

enum class ChannelKind { Webhook, Smtp, Slack, Telegram, Discord, Teams, Alertmanager, Desktop };
constexpr auto namesOf(ChannelKind) {
    return names("webhook", "smtp", "slack", "telegram", "discord", "teams", "alertmanager", "desktop");
}

struct ChannelSettings {
    ChannelKind kind = ChannelKind::Webhook;
    QString url;    ///< as it stands, or where it is kept
    QString secret; ///< likewise
    QString user;
    QString from;
    QStringList to;
    bool tls = true;
    QString caFile;
    QStringList flows;                  ///< all, when empty
    Severity severity = Severity::Info; ///< the lowest that it takes
    Language language = Language::English;
    QTimeZone timeZone;
    QTime digestAt{9, 0}; ///< invalid for none
    int tries = 8;
    Duration timeout = 10s;

    [[nodiscard]] bool takesFlow(const QString& flow) const {
        return flows.isEmpty() || flows.contains(flow, Qt::CaseInsensitive);
    }
    [[nodiscard]] bool takes(const AlertFacts& facts) const {
        return facts.severity >= severity && takesFlow(facts.flow);
    }
    /// The first digest time after `after`.
    [[nodiscard]] std::optional<Instant> nextDigest(Instant after) const;
    /// The least time between two messages.
    [[nodiscard]] Duration pace() const;
    /// In UTF-16 units, with room for escapes.
    [[nodiscard]] qsizetype longestMessage() const;
};

struct Channel {
    ChannelId id{};
    QString name;
    ChannelSettings settings;
    Instant digestedAt;
    DigestMarks marks; ///< of the last digest that arrived
    Instant busyUntil; ///< a message is on its way, or the other side has asked for a rest
    QString error;     ///< of its last try
};

struct ChannelSetting {
    QString name;
    std::vector<ChannelKind> kinds; ///< all, when empty
    QStringList choices;
    QString (*explain)(ChannelKind) = nullptr;
    std::function<QString(const ChannelSettings&)> read;
    std::function<void(ChannelSettings&, const QString&)> write;

    [[nodiscard]] bool appliesTo(ChannelKind kind) const { return kinds.empty() || std::ranges::contains(kinds, kind); }
};
const std::vector<ChannelSetting>& channelSettings();

/// Those that apply to its kind.
SettingValues settingsOf(const ChannelSettings& settings);
/// The same, with each secret cut down to what cannot be used. A chat's address is a secret.
SettingValues maskedSettingsOf(const ChannelSettings& settings);
/// Refuses an unknown name, a bad value, and a channel that lacks what its kind needs.
ChannelSettings withChannelSettings(ChannelSettings settings, const SettingValues& changes);
/// Refuses what is not a whole address for this channel.
QUrl checkedChannelUrl(const ChannelSettings& settings, const QString& text);

} // namespace oncebook
