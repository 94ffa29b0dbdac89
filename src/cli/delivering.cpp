#include "cli/delivering.h"

#include "cli/local_workers.h"

namespace oncebook::cli {

DeliveryList deliver(Invocation& call, const std::vector<DeliveryId>& ids) {
    if (ids.empty()) {
        return {};
    }
    LocalWorkers workers(call);
    workers.deliver(ids);
    workers.waitUntilIdle();
    return call.ledger().call(CheckDeliveries{ids});
}

Exit exitAfter(const DeliveryList& list) {
    Exit code = Exit::Ok;
    for (const Dispatch& each : list.deliveries) {
        if (each.isUndelivered() || (each.status == DeliveryStatus::Waiting && each.isBeingTried(list.now))) {
            complain("Not delivered to " + each.channel + ": "
                     + (each.error.isEmpty() ? "it is still waiting for its turn" : each.error)
                     + (each.nextAt ? ". It will be tried again." : ""));
            code = Exit::Undelivered;
        }
    }
    return code;
}

Exit deliverAndShow(Invocation& call, const QueuedMessages& queued) {
    const DeliveryList list = deliver(call, queued.deliveries);
    call.show(list, [&] {
        for (const Dispatch& each : list.deliveries) {
            say(oneLine(each.channel + ": " + nameOf(each.status)));
        }
        if (list.deliveries.empty()) {
            say("There was nothing to send.");
        }
    });
    return exitAfter(list);
}

} // namespace oncebook::cli
