#pragma once

#include "core/event.h"

namespace oncebook {

/// One line of history in words. Users' own text stands in it unescaped.
struct EventText {
    QString headline;
    QStringList details;
};

EventText eventText(const Event& event);

} // namespace oncebook
