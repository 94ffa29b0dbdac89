#include "core/alert_rules.h"

namespace oncebook {

void countOccurrence(Alert& alert, const AlertFacts& facts, qint64 times, Instant now) {
    const bool opens = !alert.isOpen() || (facts.kind == AlertKind::Script && now - alert.lastAt > scriptAlertLife);
    const bool worsens = !opens && facts.severity > alert.facts.severity;
    const Severity severity = opens ? facts.severity : std::max(facts.severity, alert.facts.severity);
    if (opens) {
        alert.openedAt = now;
        alert.closedAt.reset();
        alert.archived = alert.told = alert.owed = false;
    }
    if (worsens || now < alert.toldAt) {
        alert.toldAt.reset();
    }
    if (opens || worsens || facts.kind != AlertKind::Script) {
        alert.owed = severity != Severity::Info;
        alert.acknowledgedBy.clear();
    }
    alert.topic = facts.topic();
    alert.facts = facts;
    alert.facts.severity = severity;
    alert.times += times;
    alert.lastAt = now;
}

std::optional<Instant> dueAt(const Alert& alert) {
    if (!alert.owed || !alert.isOpen()) {
        return std::nullopt;
    }
    return std::max(alert.toldAt ? *alert.toldAt + quietTime : Instant(), alert.silencedUntil.value_or(Instant()));
}

void applyDeliveryResult(Dispatch& delivery, const DeliveryResult& result, Instant now) {
    delivery.error = result.error;
    delivery.nextAt.reset();
    if (result.error.isEmpty()) {
        delivery.status = DeliveryStatus::Delivered;
        delivery.deliveredAt = now;
    } else if (result.isPermanent || delivery.tries >= delivery.mostTries) {
        delivery.status = DeliveryStatus::GaveUp;
    } else {
        const Duration gap = std::min<Duration>(10s * (1 << (2 * std::clamp(delivery.tries - 1, 0, 5))), 1h);
        delivery.status = DeliveryStatus::Retrying;
        delivery.nextAt = now + result.retryAfter.value_or(gap);
    }
}

} // namespace oncebook
