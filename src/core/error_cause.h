#pragma once

#include <QString>

namespace oncebook {

/// An error text with its ids, numbers and addresses folded into `#`, so that failures with one cause read the same.
QString errorCause(const QString& error);

} // namespace oncebook
