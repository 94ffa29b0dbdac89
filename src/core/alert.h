#pragma once

#include "core/json_form.h"

namespace oncebook {

enum class AlertId : qint64 {};
enum class ChannelId : qint64 {};
enum class DeliveryId : qint64 {};

/// `Info` waits for the digest.
enum class Severity { Info, Warning, Critical };
constexpr auto namesOf(Severity) {
    return names("info", "warning", "critical");
}

enum class AlertKind { Script, Stuck, NeedsReview, GaveUp, Escaped, Loop, Missing, PausedItself };
constexpr auto namesOf(AlertKind) {
    return names("script", "stuck", "needs_review", "gave_up", "escaped", "loop", "missing_work", "paused_itself");
}

/// What an alert says. The ledger's own hold no payload and no text from outside.
struct AlertFacts {
    AlertKind kind = AlertKind::Script;
    Severity severity = Severity::Warning;
    QString flow;
    QString subject; ///< a script's
    QString text;
    qint64 items = 0;
    QString key; ///< of the newest item
    QString run;
    QString owner;
    QString place; ///< the machine that raised it
    QString link;
    Instant newestAt; ///< of what it is about

    /// One alert stands for all with the same topic.
    [[nodiscard]] QString topic() const { return nameOf(kind) + u' ' + flow + u' ' + subject; }
    static void form(auto& self, auto&& field) {
        field("kind", self.kind);
        field("severity", self.severity);
        field("flow", self.flow);
        field("subject", self.subject);
        field("text", self.text);
        field("items", self.items);
        field("key", self.key);
        field("run", self.run);
        field("owner", self.owner);
        field("place", self.place);
        field("link", self.link);
        field("newest_at", self.newestAt);
    }
};

struct Alert {
    AlertId id{};
    QString topic;
    AlertFacts facts;
    Instant openedAt;
    Instant lastAt;
    qint64 times = 0; ///< ever, so that a digest can count from its own mark
    qint64 suppressed = 0;
    std::optional<Instant> closedAt;
    std::optional<Instant> toldAt; ///< when a message about it was last queued
    bool told = false;             ///< since it was last opened
    bool owed = false;             ///< it has news, and only the throttle or a silence holds that back
    QString acknowledgedBy;
    std::optional<Instant> silencedUntil;
    QString silenceReason;
    bool archived = false;

    [[nodiscard]] bool isOpen() const { return times > 0 && !closedAt; }
    [[nodiscard]] bool isSilenced(Instant now) const { return silencedUntil && now < *silencedUntil; }
    static void form(auto& self, auto&& field) {
        field("id", self.id);
        field("topic", self.topic);
        AlertFacts::form(self.facts, field);
        field("opened_at", self.openedAt);
        field("last_at", self.lastAt);
        field("times", self.times);
        field("suppressed", self.suppressed);
        field("closed_at", self.closedAt);
        field("told_at", self.toldAt);
        field("told", self.told);
        field("owed", self.owed);
        field("acknowledged_by", self.acknowledgedBy);
        field("silenced_until", self.silencedUntil);
        field("silence_reason", self.silenceReason);
        field("archived", self.archived);
    }
};

enum class Purpose { Alert, Recovery, Digest, Test };
constexpr auto namesOf(Purpose) {
    return names("alert", "recovery", "digest", "test");
}

/// `Retrying` and `GaveUp` are undelivered. `Withdrawn` was overtaken by a newer message, or lost its channel.
enum class DeliveryStatus { Waiting, Retrying, Delivered, GaveUp, Withdrawn };
constexpr auto namesOf(DeliveryStatus) {
    return names("waiting", "retrying", "delivered", "gave_up", "withdrawn");
}

/// Plain text.
struct AlertMessage {
    QString title;
    QString body;
};

/// How far a digest has counted: each alert's `times`, by its id.
using DigestMarks = std::map<QString, qint64>;

/// One message on its way through one channel.
struct Dispatch {
    DeliveryId id{};
    ChannelId channelId{};
    QString channel;
    std::optional<AlertId> alert;
    Purpose purpose = Purpose::Alert;
    QString uid; ///< the same on every try, so that a receiver can drop a repeat
    AlertMessage message;
    DigestMarks marks;
    DeliveryStatus status = DeliveryStatus::Waiting;
    Instant createdAt;
    int tries = 0;
    int mostTries = 0;
    std::optional<Instant> nextAt; ///< until it is settled
    std::optional<Instant> deliveredAt;
    QString error;

    /// A message for the desktop waits for a console, and has no tries.
    [[nodiscard]] bool isBeingTried(Instant now) const { return mostTries > 0 && nextAt && *nextAt <= now; }
    [[nodiscard]] bool isUndelivered() const {
        return status == DeliveryStatus::Retrying || status == DeliveryStatus::GaveUp;
    }
    static void form(auto& self, auto&& field) {
        field("id", self.id);
        field("channel_id", self.channelId);
        field("channel", self.channel);
        field("alert", self.alert);
        field("purpose", self.purpose);
        field("uid", self.uid);
        field("title", self.message.title);
        field("body", self.message.body);
        field("marks", self.marks);
        field("status", self.status);
        field("created_at", self.createdAt);
        field("tries", self.tries);
        field("most_tries", self.mostTries);
        field("next_at", self.nextAt);
        field("delivered_at", self.deliveredAt);
        field("error", self.error);
    }
};

/// How one try ended.
struct DeliveryResult {
    QString error; ///< empty if it arrived
    std::optional<Duration> retryAfter;
    bool isPermanent = false;
};

} // namespace oncebook
