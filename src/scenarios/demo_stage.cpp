#include "scenarios/demo_stage.h"

#include "ledger/requests/item_detail.h"

namespace oncebook {

namespace {
struct Product {
    const char* sku;
    const char* name;
    int cents;
};
constexpr std::array<Product, 8> products{{{"MUG-350", "Stoneware mug", 1450},
                                           {"KTL-090", "Pour-over kettle", 5900},
                                           {"APR-LIN", "Linen apron", 3200},
                                           {"KNF-180", "Chef's knife", 8900},
                                           {"TEA-SET", "백자 다기 세트", 12400},
                                           {"PAN-26C", "Чугунная сковорода", 4650},
                                           {"BRD-OAK", "Oak cutting board", 3875},
                                           {"JAR-1L4", "Storage jars", 2190}}};
constexpr std::array cities{"Seoul",   "서울",   "Busan", "Казань", "Москва", "Lisbon",
                            "Toronto", "Berlin", "Osaka", "Austin", "대구"};
} // namespace

DemoStage::DemoStage(const QString& path, Instant end)
    : m_path(path), m_end(end), m_now(end - (31 * 24h)),
      m_ledger(
          openLedger(path, {.clock = [this] { return m_now.load(); }, .userName = "shop-admin", .isDraft = true})) {}

bool DemoStage::play(const std::function<bool(double)>& progress) {
    for (size_t played = 0; !m_scenes.empty(); ++played) {
        const auto scene = m_scenes.extract(m_scenes.begin());
        m_now = std::max(m_now.load(), scene.key());
        scene.mapped()();
        if (!progress(static_cast<double>(played) / static_cast<double>(played + m_scenes.size() + 1))) {
            return false;
        }
    }
    return true;
}

ClaimKey DemoStage::order(qint64 number, const QString& run) {
    const auto mixed = static_cast<size_t>((number * 2654435761) >> 7);
    const Product& product = products.at(mixed % products.size());
    const auto quantity = static_cast<int>(1 + ((mixed / 8) % 4));
    const QString key = "SO-" + QString::number(number);
    const QString total = QString::asprintf("%d.%02d", product.cents * quantity / 100, product.cents * quantity % 100);
    const QString payload =
        QString(R"({"order":"%1","sku":"%2","product":"%3","quantity":%4,"ship_to":{"city":"%5"},"total":%6})")
            .arg(key, product.sku, product.name, QString::number(quantity), cities.at((mixed / 32) % cities.size()),
                 total);
    return {.flow = orders,
            .key = Key::trusted(key),
            .work = {.payload = JsonText::trusted(payload.toUtf8()),
                     .money = {Amount::trusted(total), "USD"},
                     .source = "n8n",
                     .run = run}};
}

void DemoStage::report(const Ticket& ticket, Report outcome) {
    wait(Duration(m_random.bounded(300, 1500)));
    m_ledger->call(ReportAttempt{ticket, std::move(outcome)}, automation());
}

void DemoStage::claimRepeatedly(const ClaimKey& request, int times, Duration firstBeforeEnd, Duration every) {
    for (int i = 0; i < times; ++i) {
        schedule(firstBeforeEnd - (every * i), [this, request] {
            ClaimKey again = request;
            again.work.run = nextRun();
            claim(again);
        });
    }
}

void DemoStage::decide(const char* who, const ClaimKey& about, Decision decision) {
    const NearMatches found = m_ledger->call(FindNearKeys{{.flow = about.flow, .key = about.key, .date = about.date}});
    decision.version = found.exact ? found.exact->item.version : 0;
    m_ledger->call(Decide{.decisionId = randomId(), .flow = about.flow, .key = found.key, .decision = decision},
                   Actor{.name = who, .role = Role::Manager});
}

} // namespace oncebook
