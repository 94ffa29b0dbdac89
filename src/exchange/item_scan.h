#pragma once

#include "ledger/requests/files.h"

namespace oncebook {

/// Visits every item that matches, oldest first. The next page is read while this one is being worked on.
inline void scanItems(Ledger& ledger, ScanItems request, const std::function<void(const ScannedItem&)>& visit) {
    for (ScanItems::Result page = ledger.call(request); !page.empty();) {
        request.after = page.back().view.item.id;
        Pending<ScanItems> next = ledger.start(request);
        std::ranges::for_each(page, std::cref(visit));
        page = next.wait();
    }
}

} // namespace oncebook
