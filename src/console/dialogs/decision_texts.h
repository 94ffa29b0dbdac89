#pragma once

#include "ledger/views.h"

class QComboBox;

/// What the dialogs say about each decision, for one item and for many.
namespace oncebook::console {

QString explanationOf(Action action);
/// What the person must tick first. Empty if nothing.
QString confirmationOf(Action action, bool isDone);
/// Fills in the usual reasons, of which any may be replaced by typing.
void offerReasons(QComboBox* box, Action action);
/// The item that a dialog is about.
QString subjectOf(const ItemView& view, Instant now);
/// Whether it sends, or lets something be sent.
bool leadsToEffect(Action action);

} // namespace oncebook::console
