#pragma once

#include "ledger/requests/item_detail.h"

namespace oncebook::console {

/// An item in plain words.
struct ItemStory {
    QString happened;
    QString nextStep;
    /// The safe decision to offer first. None when there is nothing to do.
    std::optional<Action> suggested;
};

ItemStory storyOf(const ItemDetail& detail, const Flow& flow, const Actor& reader, Instant now);

/// "400 expected: 212 done, 3 unknown, 185 not started".
QString batchSentence(const BatchView& batch);

} // namespace oncebook::console
