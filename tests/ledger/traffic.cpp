#include "traffic.h"

#include "ledger/requests/decisions.h"
#include "ledger/requests/flows.h"
#include "ledger/requests/item_detail.h"
#include "ledger/requests/reports.h"
#include "ledger/requests/upkeep.h"
#include "support/checks.h"

#include <QUuid>

#include <cmath>

namespace oncebook::test {

namespace {
constexpr Instant trafficStart = std::chrono::sys_days(std::chrono::year(2027) / 3 / 1);
constexpr std::array trafficSources{"n8n", "zapier", "make", "cron", "shop-backend", ""};
} // namespace

Traffic::Traffic(quint32 seed) : m_random(seed), m_now(trafficStart) {
    createLedger(m_folder.filePath("traffic.db"));
    m_ledger = openLedger(m_folder.filePath("traffic.db"), {.clock = [this] { return m_now.load(); }, .isDraft = true});
    for (const char* flow : {"orders", "sync"}) {
        m_ledger->call(AddFlow{.name = flow});
    }
    m_ledger->call(AddFlow{.name = "daily", .settings = {{"period", "day"}, {"time_zone", "UTC"}}});
}

const std::vector<Traffic::Story>& Traffic::play(int each) {
    for (int i = 0; i < each; ++i) {
        for (const auto write : {&Traffic::overlap, &Traffic::redelivery, &Traffic::retry, &Traffic::changed,
                                 &Traffic::manualRerun, &Traffic::loop, &Traffic::spinning, &Traffic::unstableKey,
                                 &Traffic::unknown, &Traffic::innocent, &Traffic::innocent}) {
            (this->*write)();
        }
    }
    while (!m_steps.empty()) {
        const auto step = m_steps.extract(m_steps.begin());
        m_now = step.key();
        step.mapped()();
        // Detection sees many stories half told, as it would beside a service.
        if (oneOf(40) == 0) {
            m_ledger->call(DetectDuplicates{});
        }
    }
    while (!m_ledger->call(DetectDuplicates{}).caughtUp) {
    }
    return m_stories;
}

/// Spread evenly over the orders of magnitude.
Duration Traffic::between(Duration low, Duration high) {
    const auto lowest = static_cast<double>(low.count());
    return Duration(
        std::llround(lowest * std::pow(static_cast<double>(high.count()) / lowest, m_random.generateDouble())));
}

Duration Traffic::jittered(Duration gap, double part) {
    return Duration(
        std::llround(static_cast<double>(gap.count()) * (1 + (part * ((2 * m_random.generateDouble()) - 1)))));
}

ClaimKey Traffic::withPayload(ClaimKey request, const QString& more) const {
    request.work.payload = json(QString(R"({"order_id":"%1","total":"49.90"%2})").arg(m_order, more).toUtf8());
    return request;
}

QString Traffic::stamp() {
    return oneOf(2) == 0 ? formatInstant(m_writingAt) : QString::number(millisecondsOf(m_writingAt));
}

ClaimKey Traffic::begin(const char* label) {
    m_writingAt = trafficStart + between(1h, 20 * 24h);
    m_order = "SO-" + QString::number(10'000 + m_stories.size());
    m_stories.push_back({label, "orders", m_order});
    return withPayload({.flow = "orders",
                        .key = Key::parse(m_order),
                        .work = {.source = trafficSources.at(oneOf(trafficSources.size()))}},
                       {});
}

void Traffic::then(Duration gap, std::function<void()> step) {
    m_writingAt += gap;
    m_steps.emplace(m_writingAt, std::move(step));
}

void Traffic::claim(Duration gap, const ClaimKey& request, bool inNewRun) {
    ClaimKey inRun = request;
    m_runs += inNewRun ? 1 : 0;
    inRun.work.run = request.work.run.isEmpty() ? QString::number(m_runs) : request.work.run;
    then(gap, [this, inRun, takes = between(100ms, 8s)] {
        if (const std::optional<Ticket> ticket = m_ledger->call(inRun).ticket) {
            m_steps.emplace(
                m_now.load() + takes,
                [this, done = ReportAttempt{*ticket, {.result = ReportResult::Done, .externalId = randomId()}}] {
                    m_ledger->call(done);
                });
        }
    });
}

void Traffic::overlap() {
    ClaimKey request = begin("overlap");
    request.work.source = "shop-webhook";
    claim({}, request);
    for (int i = 0, others = 1 + oneOf(3); i < others; ++i) {
        request.work.source = "poller-" + QString::number(i);
        claim(between(2ms, 50s), request);
    }
}

void Traffic::redelivery() {
    const ClaimKey request = begin("redelivery");
    claim({}, request);
    const int variant = oneOf(4);
    for (int i = 0, times = variant == 0 ? 7 + oneOf(30) : 1 + oneOf(3); i < times; ++i) {
        if (variant == 1) {
            claim(between(10ms, 10min), request, false);
        } else {
            claim(variant == 0 ? between(1ms, 60ms) : between(50ms, 50s), request);
        }
    }
}

void Traffic::retry() {
    const ClaimKey request = begin("retry");
    claim({}, request);
    const std::array schedules{"zapier",
                               "make",
                               "1m,2m,5m,10m,1h,3h,12h,24h",
                               "5s,5m,30m,2h,5h,10h,14h,20h,24h",
                               "15m,15m,15m",
                               "1m,2m,4m,8m,16m,32m,1h,1h,1h,1h,1h,1h"};
    const size_t which = oneOf(schedules.size() + 1);
    std::vector<Duration> gaps = which < schedules.size() ? RetrySchedule::parse(schedules.at(which)).gaps
                                                          : std::vector{between(2min, 12h), between(2min, 12h)};
    gaps.resize(2 + oneOf(static_cast<int>(gaps.size()) - 1));
    for (const Duration gap : gaps) {
        claim(jittered(gap, 0.1), request, which != 0);
    }
}

void Traffic::changed() {
    const ClaimKey request = begin("changed");
    claim({}, request);
    for (int i = 0, edits = 1 + oneOf(4); i < edits; ++i) {
        claim(between(1s, 5 * 24h), withPayload(request, QString(R"(,"edit":%1)").arg(i)));
    }
}

void Traffic::manualRerun() {
    ClaimKey request = begin("manual_rerun");
    const auto decide = [this, request](Action action) {
        const qint64 version = m_ledger->call(GetItem{request.flow, request.key}).view.item.version;
        m_ledger->call(Decide{.decisionId = randomId(),
                              .flow = request.flow,
                              .key = request.key,
                              .decision = {action, version, "It looked failed."}});
    };
    const int variant = oneOf(5);
    m_stories.back().happenedTwice = variant == 1 || variant == 2;
    const auto ticket = std::make_shared<Ticket>();
    request.work.run = "first";
    then({}, [this, request, ticket, variant] {
        *ticket = *m_ledger->call(request).ticket;
        m_ledger->call(ReportAttempt{
            *ticket, {.result = variant == 3 ? ReportResult::Unknown : ReportResult::Done, .externalId = "A"}});
    });
    const Duration later = between(1min, 3 * 24h);
    if (variant == 0 || variant == 1) {
        then(later, [decide, variant] { decide(variant == 0 ? Action::Rerun : Action::Handled); });
    } else if (variant == 4) {
        request.work = {.source = request.work.source + " (manual)"};
        claim(later, request);
    } else {
        then(later, [this, ticket] {
            m_ledger->call(ReportAttempt{*ticket, {.result = ReportResult::Done, .run = "again", .externalId = "B"}});
        });
    }
}

void Traffic::loop() {
    const ClaimKey request = begin("loop");
    const int variant = oneOf(4);
    const Duration round = between(300ms, variant == 3 ? 15s : 3min);
    claim({}, request);
    for (int i = 0, rounds = variant == 3 ? 104 : 12 + oneOf(40); i < rounds; ++i) {
        ClaimKey next = variant == 0 ? request : withPayload(request, QString(R"(,"updated":%1)").arg(i));
        if (variant == 3) {
            next.key = Key::fromParts({m_order, stamp()});
            m_stories.back().key = next.key.text();
        }
        claim(jittered(round, variant == 1 ? 0.3 : 0.8), next);
        if (variant == 2) {
            next.flow = "sync";
            claim(jittered(round, 0.8), next);
        }
    }
}

void Traffic::spinning() {
    const ClaimKey request = begin("spinning");
    const std::array<Duration, 6> intervals{10s, 1min, 5min, 15min, 1h, 24h};
    const Duration every = intervals.at(oneOf(intervals.size()));
    const bool stamps = every >= 1min && oneOf(4) == 0;
    claim({}, request);
    for (int i = 0, runs = 8 + oneOf(50); i < runs; ++i) {
        const Duration gap = every * (oneOf(20) == 0 ? 2 : 1);
        claim(jittered(gap, 0.04) + between(1ms, 900ms),
              stamps ? withPayload(request, QString(R"(,"run":%1)").arg(i)) : request);
    }
}

void Traffic::unstableKey() {
    ClaimKey request = begin("unstable_key");
    const int variant = oneOf(4);
    m_stories.back().happenedTwice = variant != 3;
    for (int i = 0, times = 2 + oneOf(2); i < times; ++i) {
        m_writingAt += between(500ms, 6h);
        request.work.run = QString::number(++m_runs);
        const std::array<QString, 4> keys{m_order + u'-' + stamp(), QUuid::createUuid().toString(QUuid::WithoutBraces),
                                          "exec-" + request.work.run, "evt_" + randomId().left(12)};
        request.key = Key::parse(keys.at(variant));
        m_stories.back().key = request.key.text();
        claim({}, request);
    }
}

void Traffic::unknown() {
    ClaimKey request = begin("unknown");
    request.work.source = "shop-webhook";
    claim({}, request);
    const bool fromElsewhere = oneOf(2) == 0;
    request.work.source = fromElsewhere ? "old-importer" : request.work.source;
    claim(fromElsewhere ? between(10min, 9 * 24h) : between(26h, 30 * 24h), request);
}

void Traffic::innocent() {
    ClaimKey request = begin("none");
    const int variant = oneOf(7);
    if (variant == 0) {
        // A real failure, tried again.
        then({}, [this, request] {
            m_ledger->call(ReportAttempt{*m_ledger->call(request).ticket, {ReportResult::NotDone}});
        });
        claim(between(1s, 1h), request);
        return;
    }
    const std::array<const char*, 3> sharedPayloads{R"({"template":"order-confirmed"})",
                                                    R"({"campaign_id":"C-2027-14"})",
                                                    R"({"customer_id":"C-1017","sku":"MUG-350","quantity":1})"};
    for (int i = 0, times = 2 + oneOf(8); i < times; ++i) {
        const QString number = QString::number(i);
        if (variant <= 2) {
            // One message to many, or one customer's standing basket.
            request.key = Key::parse(m_order + number);
            request.work.payload = json(sharedPayloads.at(oneOf(sharedPayloads.size())));
        } else if (variant == 3) {
            request.key = Key::fromParts({m_order, "channel-" + number});
        } else if (variant == 4) {
            request.flow = m_stories.back().flow = "daily";
            request.date = formatInstant(m_writingAt + 24h).left(10);
        } else {
            // A record that people edit now and then, or a heartbeat.
            request.key = Key::fromParts({variant == 5 ? m_order : "ping", stamp()});
            request = withPayload(request, ",\"edit\":" + number);
            request.work.payload = variant == 5 ? request.work.payload : json(R"({"status":"ok"})");
        }
        m_stories.back().key = request.key.text() + (variant == 4 ? u'|' + request.date : QString());
        claim(variant == 4 ? Duration(24h) : between(1s, 3h), request);
    }
}

} // namespace oncebook::test
