#pragma once

#include "console/look/theme.h"

#include <functional>

namespace oncebook::console {

/// What a banner says. Good news goes away by itself, and anything else stays until it is closed.
struct Notice {
    Tone tone = Tone::Info;
    QString text;
    QString remedy; ///< a button's caption
    std::function<void()> onRemedy;
    QString topic; ///< replaces the banner with the same topic
};

} // namespace oncebook::console
