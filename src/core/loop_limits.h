#pragma once

#include "core/instant.h"
#include "core/json.h"
#include "core/key.h"

namespace oncebook {

/// What stops a loop that makes a new key each time round.

/// So many first grants in a period, such as `100/1h`. No limit, when `most` is zero.
struct GrantLimit {
    int most = 0;
    Duration per{};

    static GrantLimit parse(const QString& text);
    [[nodiscard]] QString text() const;
    bool operator==(const GrantLimit&) const = default;
};

struct LoopGuards {
    QString recordField; ///< of the payload
    GrantLimit perRecord{100, 1h};
    GrantLimit total;
    QString marker;
    QString markerField;

    bool operator==(const LoopGuards&) const = default;
};

/// Which record an event is about: the flow's field, or else what is left of a key that holds an id and a fresh time.
/// Empty for an ordinary key, which is its own guard.
QString recordOf(const LoopGuards& guards, const Key& key, const JsonText& payload, Instant now);

bool carriesMarker(const LoopGuards& guards, const JsonText& payload);

} // namespace oncebook
