#pragma once

#include "ledger/open_ledger.h"

#include <QObject>

namespace oncebook {

/// A service's token, in the system's keychain under its address. For the main thread.

/// Answers at once if `given` has a token or `location` needs none, and otherwise when the keychain has.
void findCredentials(const QString& location, const Credentials& given, QObject* receiver,
                     const std::function<void(const Credentials&)>& done);
/// With no token, it forgets them. Gives what went wrong, if anything.
void saveCredentials(const QString& location, const Credentials& credentials, QObject* receiver,
                     const std::function<void(const QString& error)>& done);

} // namespace oncebook
