#pragma once

#include "console/look/icons.h"
#include "core/filter.h"

/// The word, icon and tone of each kind of standing, so that it looks the same on every page.
namespace oncebook::console {

struct Mark {
    QString text;
    Icon icon = Icon::Info;
    Tone tone = Tone::Muted;
};

Mark markOf(Status status);
Mark markOf(Queue queue);
Mark markOf(Tally tally);
Mark markOf(IncidentKind kind);
Mark markOf(const Item& item, bool overdue, Instant now);

} // namespace oncebook::console
