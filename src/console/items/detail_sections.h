#pragma once

#include "console/session/desk.h"
#include "console/widgets/rich_view.h"
#include "ledger/requests/item_detail.h"

/// What the tabs of the detail pane say.
namespace oncebook::console {

/// Newest first, with runs of like refusals as one entry. `showAll` is offered when there are more than `most`.
void showTimeline(RichView& view, const ItemDetail& detail, size_t most, const std::function<void()>& showAll);
/// A table's rows, under their headings.
Html differenceRows(const std::vector<FieldDifference>& differences);
void showDifferences(RichView& view, const ItemDetail& detail);
void showFacts(RichView& view, const ItemDetail& detail, Desk& desk);

/// Indented, and cut where more would only slow the window down.
QString payloadText(const JsonText& payload);

} // namespace oncebook::console
