#include "ledger/open_ledger.h"
#include "ledger/public_requests.h"
#include "measure.h"
#include "shapes.h"

namespace oncebook::benchmark {

Timings timeRequests(const Trial& trial) {
    const Shape& shape = trial.shape;
    const std::unique_ptr<Ledger> ledger = openLedger(trial.location, {.credentials = {trial.token}});
    Timings timings;
    const auto ask = [&](const char* what, const auto& request) {
        double best = std::numeric_limits<double>::max();
        for (int round = 0; round < 3; ++round) {
            best = std::min(best, timed([&] { ledger->call(request); }));
        }
        timings.emplace_back(what, best);
    };
    const auto list = [](const QString& filter, SortColumn sort = SortColumn::Created) {
        return ListItems{ItemQuery{.filter = {filter}, .sort = sort}};
    };
    const ClaimKey known = claimNumbered(shape, 0);
    const GetItem item{known.flow, known.key};
    ask("the overview and the sidebar's counts", GetSummary{});
    ask("the chart of outcomes", GetOutcomes{});
    ask("all that needs a person", list("state:attention"));
    ask("its count", CountItems{{"state:attention"}});
    ask("a queue sorted by key", list("state:stuck", SortColumn::Key));
    ask("all items sorted by amount", list({}, SortColumn::Amount));
    ask("a part of a key", list(u'"' + keyNumbered(shape, shape.keys / 2).right(7) + u'"'));
    ask("a payload's field", list("payload.order:" + QString::number(shape.keys / 2)));
    ask("failures by cause", GroupByCause{{"state:failed"}});
    ask("one item with its history", item);
    ask("keys near it", FindNearKeys{item});
    ask("a claim of it again", known);
    ask("batches", ListBatches{});
    ask("flows", ListFlows{});
    ask("incidents", ListIncidents{});
    for (const IncidentView& incident : ledger->call(ListIncidents{.limit = 1}).incidents) {
        ask("one incident", GetIncident{incident.id});
    }
    ask("alerts", ListAlerts{});
    ask("the decision log", ListDecisions{});
    ask("the preview of a bulk", PreviewBulk{.action = Action::Dismiss, .filter = {"state:failed batch:batch-0"}});
    return timings;
}

} // namespace oncebook::benchmark
