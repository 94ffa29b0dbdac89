#include "ledger/requests/flows.h"
#include "scenarios/demo_stage.h"
#include "scenarios/pretend_supplier.h"

namespace oncebook {

namespace {

constexpr Duration day = 24h;
constexpr const char* lostReply = "socket hang up: the connection closed before the supplier answered";

Report doneWith(DemoStage& stage, const char* prefix) {
    return {.result = ReportResult::Done, .externalId = stage.reference(prefix)};
}

void deliver(DemoStage& stage, const ClaimKey& order) {
    const Ticket ticket = stage.claim(order);
    stage.report(ticket, {.result = ReportResult::Done,
                          .externalId = takeSupplierOrder(stage.path(), order.key.text(), stage.now()).id});
}

/// Three orders, and the reply to the second is lost. The run is repeated, and only the third goes out.
qint64 lostSecondReply(DemoStage& stage) {
    stage.schedule(5h, [&stage] {
        const QString run = stage.nextRun();
        deliver(stage, DemoStage::order(4820, run));
        const Ticket second = stage.claim(DemoStage::order(4821, run));
        takeSupplierOrder(stage.path(), "SO-4821", stage.now());
        stage.report(second, {.result = ReportResult::Unknown, .error = lostReply});
    });
    stage.schedule(4h + 35min, [&stage] {
        const QString run = stage.nextRun();
        stage.claim(DemoStage::order(4820, run));
        stage.claim(DemoStage::order(4821, run));
        deliver(stage, DemoStage::order(4822, run));
    });
    return 3;
}

/// A night batch that wrongly showed as failed. An operator's re-run is answered "already done".
qint64 nightlyPayouts(DemoStage& stage) {
    constexpr int nights = 4;
    constexpr int sellers = 6;
    const auto payout = [&stage](int seller, int night, const QString& run) {
        const QString date = localTime(stage.end() - (night * day)).date().toString(Qt::ISODate);
        const QString won = QString::number(((((seller * 37) + (night * 11)) % 90) + 12) * 10'500);
        return ClaimKey{.flow = DemoStage::payouts,
                        .key = Key::trusted("seller-" + QString::number(200 + seller)),
                        .work = {.payload = JsonText::trusted(R"({"collected":)" + won.toLatin1() + '}'),
                                 .money = {Amount::trusted(won), "KRW"},
                                 .source = "cron",
                                 .run = run,
                                 .batch = "payouts-" + date},
                        .date = date};
    };
    for (int night = 1; night <= nights; ++night) {
        stage.schedule(night * day, [&stage, payout, night] {
            const QString run = stage.nextRun();
            for (int seller = 1; seller <= sellers; ++seller) {
                stage.report(stage.claim(payout(seller, night, run)), doneWith(stage, "TR-"));
            }
        });
    }
    stage.schedule((2 * day) - 6h, [&stage, payout] {
        stage.decide("morning-shift", payout(3, 2, {}),
                     {.action = Action::Rerun, .note = "The night batch shows as failed on the dashboard."});
    });
    return qint64{nights} * sellers;
}

/// An order is placed by phone, and the next automatic run does not place it again.
qint64 orderByPhone(DemoStage& stage) {
    stage.schedule(3 * day, [&stage] {
        stage.decide("evening-shift", DemoStage::order(4711, {}),
                     {.action = Action::Handled,
                      .note = "Ordered by phone, since the customer could not wait.",
                      .externalId = "PHONE-0917"});
    });
    stage.claimRepeatedly(DemoStage::order(4711, {}), 1, (3 * day) - 2h, {});
    return 1;
}

/// A one-time job on a timer, a watchdog with no memory, and a monitor that takes "no value" for "server gone".
qint64 repeatingJobs(DemoStage& stage) {
    const auto repeat = [&stage](const char* key, const char* source, const Report& first, int times, Duration start,
                                 Duration every) {
        const ClaimKey job{.flow = DemoStage::jobs, .key = Key::trusted(key), .work = {.source = source}};
        stage.schedule(start, [&stage, job, first] { stage.report(stage.claim(job), first); });
        stage.claimRepeatedly(job, times - 1, start - every, every);
    };
    repeat("import-winter-catalog", "timer", {.result = ReportResult::Done}, 613, 26 * day, 1h);
    repeat("alarm: 63MB < 10MB", "watchdog", {.result = ReportResult::Done}, 4524, 12 * day, 1min);
    repeat("restore-search-server", "monitor",
           {.result = ReportResult::Unknown, .error = "health query returned no value"}, 1806, 2 * day, 1min);
    return 3;
}

/// A platform's Retry button repeats the step without claiming again.
qint64 retryButton(DemoStage& stage) {
    const auto retried = [&stage](qint64 number, Duration beforeEnd, ReportResult first) {
        stage.schedule(beforeEnd, [&stage, number, first] {
            const Ticket ticket = stage.claim(DemoStage::order(number, stage.nextRun()));
            stage.report(ticket, first == ReportResult::Done ? doneWith(stage, "PO-")
                                                             : Report{.result = first, .error = lostReply});
            stage.wait(4min);
            stage.report(ticket,
                         {.result = ReportResult::Done, .run = stage.nextRun(), .externalId = stage.reference("PO-")});
        });
    };
    retried(4590, 9 * day, ReportResult::Done);
    retried(4655, 6 * day, ReportResult::Unknown);
    return 2;
}

/// Orders that are known not to have gone out, for a newcomer to re-run.
qint64 failedOrders(DemoStage& stage) {
    constexpr int count = 9;
    for (int i = 0; i < count; ++i) {
        stage.schedule(((count - i) * 7h) - 3h, [&stage, i] {
            const QString error =
                i % 3 == 2 ? QString("HTTP 422: postcode %1 is outside the delivery area").arg(30'400 + (i * 731))
                           : QString("HTTP 409: order SO-%1 refused, since warehouse W%2 is closed for stocktaking")
                                 .arg(4800 + i)
                                 .arg(1 + (i % 2));
            stage.report(stage.claim(DemoStage::order(4800 + i, stage.nextRun())),
                         {.result = ReportResult::NotDone, .error = error, .retryable = false});
        });
    }
    stage.schedule(2h, [&stage] {
        stage.decide("evening-shift", DemoStage::order(4802, {}),
                     {.action = Action::Hold, .note = "Asking the customer for the right postcode."});
    });
    stage.schedule(30h, [&stage] {
        stage.decide("shop-manager", DemoStage::order(4800, {}),
                     {.action = Action::Dismiss, .note = "The customer cancelled."});
    });
    return count;
}

/// A customer corrects an order after it went out.
qint64 correctedOrder(DemoStage& stage) {
    stage.schedule(20h, [&stage] { deliver(stage, DemoStage::order(4777, stage.nextRun())); });
    stage.schedule(7h, [&stage] {
        ClaimKey corrected = DemoStage::order(4777, stage.nextRun());
        corrected.work.payload = JsonText::trusted(
            QByteArray(corrected.work.payload.bytes()).replace(R"({"city":")", R"({"floor":4,"city":"Incheon, not )"));
        stage.claim(corrected);
    });
    return 1;
}

qint64 pausedRefunds(DemoStage& stage) {
    constexpr int count = 3;
    stage.schedule(9h, [&stage] {
        stage.ledger().call(PauseFlow{.name = DemoStage::refunds, .note = "The bank is changing its API today."},
                            Actor{.name = "shop-manager", .role = Role::Manager});
    });
    for (int i = 0; i < count; ++i) {
        ClaimKey refund = DemoStage::order(4600 + (i * 7), {});
        refund.flow = DemoStage::refunds;
        stage.claimRepeatedly(refund, 1, 8h - (i * 2h), {});
    }
    return count;
}

} // namespace

qint64 scheduleIncidents(DemoStage& stage) {
    qint64 items = 0;
    for (const auto schedule : {lostSecondReply, nightlyPayouts, orderByPhone, repeatingJobs, retryButton, failedOrders,
                                correctedOrder, pausedRefunds}) {
        items += schedule(stage);
    }
    return items;
}

qint64 scheduleHalfFinishedBatch(DemoStage& stage, int size) {
    constexpr int uncertain = 3;
    if (size <= uncertain * 3) {
        return 0;
    }
    stage.schedule(3h, [&stage, size] {
        const QString run = stage.nextRun();
        AnnounceItems receipt{.flow = DemoStage::orders,
                              .batch = "restock-" + localTime(stage.now()).date().toString(Qt::ISODate),
                              .source = "n8n",
                              .run = run};
        const auto order = [&run](int row) { return DemoStage::order(50'001 + row, run); };
        for (int row = 0; row < size; ++row) {
            receipt.items.push_back(
                {.key = order(row).key, .payload = order(row).work.payload, .money = order(row).work.money});
        }
        stage.ledger().call(receipt, DemoStage::automation());
        const int done = size * 53 / 100;
        for (int row = 0; row < done; ++row) {
            deliver(stage, order(row));
        }
        // The worker dies with three orders in the air, of which two arrive.
        for (int row = done; row < done + uncertain; ++row) {
            stage.claim(order(row));
            if (row != done + 1) {
                takeSupplierOrder(stage.path(), order(row).key.text(), stage.now());
            }
        }
    });
    return size;
}

} // namespace oncebook
