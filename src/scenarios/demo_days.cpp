#include "scenarios/demo_stage.h"

#include <cmath>
#include <numbers>

namespace oncebook {

namespace {

constexpr int hoursInMonth = 30 * 24;
constexpr qint64 firstOrder = 104'000;
constexpr qint64 itemsPerRun = 2000;

/// Busier by day than by night, quieter at weekends, and growing.
double busyness(Instant at, int hour) {
    const QDateTime time = localTime(at);
    const double daytime = 1.1 - std::cos((time.time().hour() - 3) * std::numbers::pi / 12);
    return daytime * (time.date().dayOfWeek() > Qt::Friday ? 0.65 : 1.0) * (1 + (0.5 * hour / hoursInMonth))
           * (1 + (0.15 * std::sin(hour / 17.0)));
}

/// Each order goes to the supplier, and its customer is told: one key, two flows.
ClaimKey ordinaryWork(qint64 index, const QString& run) {
    ClaimKey work = DemoStage::order(firstOrder + (index / 2), run);
    if (index % 2 == 1) {
        work.flow = DemoStage::messages;
        work.work = {.payload = JsonText::trusted(R"({"template":"order-confirmed","channel":"sms"})"),
                     .source = "zapier",
                     .run = "z" + run};
    }
    return work;
}

void runOrders(DemoStage& stage, qint64 first, qint64 end) {
    const QString run = stage.nextRun();
    ClaimKeys claims;
    for (qint64 index = first; index < end; ++index) {
        claims.claims.push_back(ordinaryWork(index, run));
    }
    // Round after round, until nothing is left: a few attempts fail and are retried, and a few events arrive twice.
    while (!claims.claims.empty()) {
        ReportAttempts reports;
        ClaimKeys again;
        auto claim = claims.claims.begin();
        for (const ClaimResult& result : stage.ledger().call(claims, DemoStage::automation()).results) {
            const int luck = stage.random().bounded(100);
            if (result.ticket) {
                const Report busy{.result = ReportResult::NotDone,
                                  .error = "HTTP 429: too many requests, try again shortly"};
                const Report done{.result = ReportResult::Done,
                                  .externalId = stage.reference(claim->flow == DemoStage::orders ? "PO-" : "SM")};
                reports.reports.push_back({*result.ticket, luck < 2 && result.item.item.attempts < 3 ? busy : done});
                if (luck < 5) {
                    again.claims.push_back(*claim);
                }
            }
            ++claim;
        }
        stage.wait(40ms);
        stage.ledger().call(reports, DemoStage::automation());
        claims = again;
    }
}

} // namespace

void scheduleOrdinaryDays(DemoStage& stage, qint64 items) {
    const auto beforeEnd = [](int hour) { return Duration(((hoursInMonth - hour - 1) * 1h) + 50min); };
    std::vector<double> sums{0};
    for (int hour = 0; hour < hoursInMonth; ++hour) {
        sums.push_back(sums.back() + busyness(stage.end() - beforeEnd(hour), hour));
    }
    const auto firstOfHour = [&](int hour) {
        return std::llround(static_cast<double>(items) * sums.at(hour) / sums.back());
    };
    for (int hour = 0; hour < hoursInMonth; ++hour) {
        const qint64 end = firstOfHour(hour + 1);
        for (qint64 first = firstOfHour(hour); first < end; first += itemsPerRun) {
            stage.schedule(beforeEnd(hour) - Duration(stage.random().bounded(2'400'000)),
                           [&stage, first, end] { runOrders(stage, first, std::min(end, first + itemsPerRun)); });
        }
    }
}

} // namespace oncebook
