#pragma once

#include "ledger/requests/deliveries.h"

#include <QObject>

namespace oncebook {

/// Makes one try through the order's channel. Calls `done` exactly once, unless `parent` is destroyed first.
void callChannel(const DeliveryOrder& order, QObject* parent, const std::function<void(const DeliveryResult&)>& done);

} // namespace oncebook
