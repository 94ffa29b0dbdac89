#pragma once

#include "core/item.h"

#include <QStringList>

namespace oncebook {

/// What a request is about to load, so that a few queries can fetch it for a whole group of requests.
struct WantedItems {
    QStringList keys;
    std::vector<ItemId> ids;

    [[nodiscard]] qsizetype size() const { return keys.size() + std::ssize(ids); }
};

} // namespace oncebook
