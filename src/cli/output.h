#pragma once

#include "ledger/views.h"

namespace oncebook::cli {

/// Throws a Failure if standard output cannot be written, so that a lost ticket or secret is never a success.
void printLine(const QByteArray& bytes);
void say(const QString& text);
/// To standard error.
void complain(const QString& text);

/// Columns padded to line up. Users' text loses its control characters.
QString formatTable(const std::vector<QStringList>& rows);

QString formatTime(Instant instant);
QString formatMoney(const Money& money);
/// The state's name, or "stuck", and what else puts the item in a queue.
QString formatStanding(const ItemView& view);

} // namespace oncebook::cli
