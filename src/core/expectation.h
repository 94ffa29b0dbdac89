#pragma once

#include "core/instant.h"

#include <QTimeZone>

namespace oncebook {

/// When a flow expects new work: `every 2h`, or `by 06:00`, perhaps with `from 22:00`, `mon-fri` and a time zone.
struct Expectation {
    QString text; ///< empty if it expects nothing
    Duration every{};
    QTime from{0, 0};
    QTime by;
    int weekdays = 0; ///< a bit for each, Monday first; every day, when none is set
    QTimeZone zone;

    static Expectation parse(const QString& text);
    /// The latest deadline that has passed without work, if it lies after `since`.
    [[nodiscard]] std::optional<Instant> missed(const QTimeZone& flowZone, std::optional<Instant> lastWork,
                                                Instant since, Instant now) const;
    bool operator==(const Expectation&) const = default;
};

} // namespace oncebook
