#pragma once

#include "ledger/ledger.h"

namespace oncebook {

class Store;

/// Runs requests on a store that this process has open.
std::unique_ptr<Ledger> openLocalLedger(std::unique_ptr<Store> store, QString userName, const Clock& clock);

} // namespace oncebook
