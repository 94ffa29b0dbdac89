#pragma once

#include "core/item.h"

namespace oncebook {

/// Notices one piece of work that was granted under two keys.

/// How far apart the two may be. Work that is the same a month later is more likely a standing order.
constexpr Duration twinWindow = 24h;

/// Equal for payloads that the flow takes for the same. None for one that names nothing, such as a template.
std::optional<qint64> fingerprintOf(const Flow& flow, const JsonText& payload);

/// For two items with one payload: nothing, if their keys tell them apart on purpose.
std::optional<IncidentKind> judgeTwins(const Flow& flow, const Item& first, const Item& second,
                                       const JsonText& payload);

} // namespace oncebook
