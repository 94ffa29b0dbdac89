#include "scenarios/demo.h"

#include "ledger/requests/flows.h"
#include "ledger/requests/item_lists.h"
#include "ledger/requests/upkeep.h"
#include "scenarios/demo_stage.h"
#include "scenarios/pretend_supplier.h"

#include <QFile>
#include <QScopeGuard>

namespace oncebook {

namespace {

void addShopFlows(DemoStage& stage) {
    const Endpoint supplier = startPretendSupplier(stage.path(), 0)->endpoint();
    stage.ledger().call(MarkAsDemo{supplier.port});
    const auto add = [&stage](const char* name, const SettingValues& settings) {
        stage.ledger().call(AddFlow{.name = name, .settings = settings});
    };
    add(DemoStage::orders, {{"description", "Places each paid order with the supplier."},
                            {"target.mode", "direct"},
                            {"target.url", supplier.url() + "/orders"},
                            {"target.not_done_on", "409,422,429"},
                            {"lookup.url", supplier.url() + "/orders?key={key}"},
                            // Only when asked, or a running service would leave a newcomer nothing to triage.
                            {"lookup.max", "0"}});
    add(DemoStage::messages, {{"description", "Tells the customer that the order is confirmed."}});
    add(DemoStage::payouts,
        {{"description", "Pays each seller the day's collection."}, {"period", "day"}, {"time_zone", "Asia/Seoul"}});
    add(DemoStage::refunds, {{"description", "Returns a customer's money."}});
    add(DemoStage::jobs, {{"description", "One-time jobs and alarms."}});
}

} // namespace

qint64 makeDemo(const QString& path, const DemoOptions& options) {
    if (kindOfLocation(path) != LocationKind::File) {
        throw badRequest(Text::tr("A demo is made in a file."));
    }
    createLedger(path);
    auto removeUnfinished = qScopeGuard([&path] {
        for (const char* suffix : {"", "-lock", "-queue", "-supplier.jsonl"}) {
            QFile::remove(path + suffix);
        }
    });
    QFile::remove(path + "-supplier.jsonl");
    DemoStage stage(path, options.now);
    addShopFlows(stage);
    qint64 items = scheduleIncidents(stage);
    items += scheduleHalfFinishedBatch(stage, static_cast<int>(std::min<qint64>(400, (options.items - items) / 2)));
    scheduleOrdinaryDays(stage, std::max<qint64>(0, options.items - items));
    bool wanted = stage.play([&options](double part) { return options.progress(part * 0.9); });
    while (wanted && !stage.ledger().call(IndexText{.mostEvents = 50'000}).caughtUp) {
        wanted = options.progress(0.95);
    }
    while (wanted && !stage.ledger().call(DetectDuplicates{.mostEvents = 50'000}).caughtUp) {
        wanted = options.progress(0.98);
    }
    if (!wanted) {
        throw Failure(Problem::Cancelled, Text::tr("The request was cancelled."));
    }
    removeUnfinished.dismiss();
    return stage.ledger().call(CountItems{}).count;
}

} // namespace oncebook
