#pragma once

#include <QObject>
#include <QString>

#include <functional>

namespace oncebook {

/// The system's keychain. Call these on the main thread: each answers later, unless `receiver` is gone.

/// Gives nothing if there is no entry, or no keychain.
void readFromKeychain(const QString& name, QObject* receiver, const std::function<void(const QString& secret)>& done);
/// An empty secret removes the entry. Gives what went wrong, if anything. It is never stored anywhere else.
void writeToKeychain(const QString& name, const QString& secret, QObject* receiver,
                     const std::function<void(const QString& error)>& done);

} // namespace oncebook
