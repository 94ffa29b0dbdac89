#pragma once

#include "ledger/requests/sends.h"
#include "net/http_call.h"

namespace oncebook {

/// The same for every attempt of one revision, in any process, so that a target can drop repeats by itself.
QByteArray idempotencyKey(const Flow& flow, const Key& key, int revision);

/// Calls the order's target, once.
void callTarget(const SendOrder& order, QObject* parent, ReplyHandler done);

} // namespace oncebook
