#pragma once

#include "console/look/theme.h"
#include "core/enum_names.h"

#include <QIcon>

namespace oncebook::console {

enum class Icon {
    Overview,
    Attention,
    Stuck,
    NeedsReview,
    Failed,
    Changed,
    Overdue,
    Waiting,
    Running,
    Done,
    ByHand,
    Dismissed,
    Held,
    Items,
    Batches,
    Bulks,
    Incidents,
    Decisions,
    Flows,
    View,
    Search,
    Info,
    Warning,
    Close,
    Paused,
    Rerun,
    Demo,
    Add,
    Open,
    Recovery,
    Alerts,
    Silenced,
    Tokens,
    Service,
};
/// The build reads this list, and packs these files.
constexpr auto namesOf(Icon) {
    return names("speedometer2", "inbox", "hourglass-split", "question-diamond", "x-circle", "pencil-square", "alarm",
                 "circle", "play-circle", "check-circle", "person-check", "slash-circle", "person-lock", "table",
                 "collection", "ui-checks", "files", "journal-text", "diagram-3", "bookmark", "search", "info-circle",
                 "exclamation-triangle", "x-lg", "pause-circle", "arrow-repeat", "shop", "plus-circle", "folder2-open",
                 "life-preserver", "bell", "bell-slash", "key", "hdd-network");
}

/// Drawn afresh for each size and screen, so it is sharp at any scale.
QIcon icon(Icon which, const QColor& color);
inline QIcon icon(Icon which, Tone tone = Tone::Muted) {
    return icon(which, colorOf(tone));
}
QIcon applicationIcon();

} // namespace oncebook::console
