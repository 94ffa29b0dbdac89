#pragma once

#include "ledger/open_ledger.h"

namespace oncebook {

struct DemoOptions {
    qint64 items = 3000; ///< the incidents alone take about fifty
    Instant now = systemTime();
    /// Told how far along it is, from 0 to 1. Returning false gives up, and removes the unfinished ledger.
    std::function<bool(double)> progress = [](double) { return true; };
};

/// Makes a new ledger that holds a month of an online shop, every item of it through the ordinary requests.
/// Returns the number of items.
qint64 makeDemo(const QString& path, const DemoOptions& options);

} // namespace oncebook
