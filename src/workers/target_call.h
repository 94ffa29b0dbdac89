#pragma once

#include "core/look_up_rules.h"
#include "ledger/requests/sends.h"
#include "net/http_call.h"

namespace oncebook {

/// The same for every attempt of one revision, in any process, so that a target can drop repeats by itself.
QByteArray idempotencyKey(const Flow& flow, const Key& key, int revision);

/// Calls the order's target once, or not at all if its flow looks first and the effect is not plainly absent.
void callTarget(const SendOrder& order, QObject* parent, const ReplyHandler& done);

void callLookUp(const CallSubject& subject, QObject* parent, const std::function<void(const LookUpReply&)>& done);

} // namespace oncebook
