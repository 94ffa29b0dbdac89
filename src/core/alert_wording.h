#pragma once

#include "core/channel.h"
#include "core/records.h"

namespace oncebook {

/// Alerts as plain text. Call these while `SpeakingIn` the channel's language.

QString alertTitle(const AlertFacts& facts);
QString severityText(Severity severity);
AlertMessage alertMessage(const Alert& alert, const QTimeZone& zone);
AlertMessage recoveryMessage(const Alert& alert, const QTimeZone& zone);
/// With the characters, mentions and lengths that real alerts get rejected or garbled for.
AlertMessage testMessage();

/// What has happened in one flow that was no reason for an alert.
struct FlowNews {
    QString flow;
    bool paused = false;
    CountsBy<Queue> queues;
    qint64 blocked = 0;
    qint64 refusedEvents = 0;
};
struct DigestFacts {
    Instant since;
    std::vector<std::pair<Alert, qint64>> alerts; ///< each with the times that it was raised since
    qint64 moreAlerts = 0;
    std::vector<FlowNews> flows;
};
/// None, if there is nothing to say.
std::optional<AlertMessage> digestMessage(const DigestFacts& facts, const QTimeZone& zone);

/// Cuts a message that is too long for its channel into numbered parts, at line ends where it can. Loses nothing.
std::vector<AlertMessage> partsOf(const AlertMessage& message, const ChannelSettings& settings);

/// Enough of a key for its owner to recognise.
QString maskedKey(const QString& key);

} // namespace oncebook
