#pragma once

#include "core/callee.h"
#include "core/envelope.h"

namespace oncebook {

/// Why a webhook cannot be believed, or nothing if it can. `urlSecret` is what followed the flow in its address.
std::optional<QString> whyUnverified(HookScheme scheme, const QString& secret, const Message& message,
                                     const QString& urlSecret, Instant now);

/// Whether the sender proves itself by a signature, rather than by knowing the secret.
inline bool isSigned(HookScheme scheme) {
    return scheme != HookScheme::None && scheme != HookScheme::SecretUrl && scheme != HookScheme::CloudEvents;
}

} // namespace oncebook
