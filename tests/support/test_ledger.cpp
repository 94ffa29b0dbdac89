#include "support/test_ledger.h"

#include "core/limits.h"
#include "ledger/requests/flows.h"
#include "ledger/requests/item_lists.h"
#include "ledger/requests/tokens.h"
#include "ledger/requests/upkeep.h"
#include "support/service_thread.h"
#include "support/test_postgres.h"
#include "workers/workers.h"

namespace oncebook::test {

namespace {
std::map<QString, TestLedger*>& servedLedgers() {
    static std::map<QString, TestLedger*> byPath;
    return byPath;
}
} // namespace

Way wayOfTests() {
    return parseEnum<Way>(qEnvironmentVariable("ONCEBOOK_TEST_WAY", "file"));
}

TestLedger::TestLedger(const SettingValues& settings, Time time, Way way)
    : m_location(way == Way::Postgresql ? TestPostgres::shared().newDatabase() : file("ledger.db")), m_time(time) {
    createLedger(path());
    restart();
    addFlow(flow, settings);
    if (way == Way::Remote) {
        servedLedgers()[path()] = this;
    }
}

TestLedger::~TestLedger() {
    servedLedgers().erase(path());
}

std::pair<QString, QString> TestLedger::reach(const QString& path, const QString& user, const Clock& clock) {
    if (!servedLedgers().contains(path)) {
        return {path, {}};
    }
    TestLedger& book = *servedLedgers().at(path);
    if (!book.m_service) {
        book.m_service = std::make_unique<ServiceThread>(clock ? openLedger(path, {.clock = clock}) : book.openAgain());
    }
    if (!book.m_tokens.contains(user)) {
        book.m_tokens[user] = book.addToken(user, Role::Admin);
    }
    return {book.m_service->endpoint().url(), book.m_tokens[user]};
}

std::unique_ptr<Ledger> TestLedger::openAgain(const QString& userName) const {
    return openLedger(path(), {.clock = [this] { return now(); }, .userName = userName});
}

void TestLedger::restart() {
    m_ledger.reset();
    m_ledger = openAgain();
}

Instant TestLedger::now() const {
    constexpr Instant start = std::chrono::sys_days(std::chrono::year(2027) / 1 / 2) + 9h;
    return (m_time == Time::Real ? systemTime() : start) + m_advanced.load();
}

void TestLedger::addFlow(const QString& name, const SettingValues& settings) {
    call(AddFlow{.name = name, .settings = settings});
}

void TestLedger::set(const SettingValues& settings) {
    call(ChangeFlow{.name = flow, .settings = settings});
}

QString TestLedger::addToken(const QString& name, Role role) {
    return call(AddToken{.name = name, .role = role}).secret;
}

ClaimResult TestLedger::claim(const QString& key, const Work& work) {
    return call(ClaimKey{.flow = flow, .key = Key::parse(key), .work = work}, actor("automation-a", Role::Automation));
}

ReportReceipt TestLedger::report(const Ticket& ticket, const Report& report) {
    return call(ReportAttempt{ticket, report}, actor("automation-a", Role::Automation));
}

void TestLedger::attempt(const QString& key, const Report& report, const Work& work) {
    this->report(claim(key, work).ticket.value(), report);
}

void TestLedger::announce(const QString& batch, const QStringList& keys) {
    AnnounceItems receipt{.flow = flow, .batch = batch};
    for (const QString& key : keys) {
        receipt.items.push_back({.key = Key::parse(key), .payload = json("1")});
    }
    call(receipt, actor("automation-a", Role::Automation));
}

DecisionResult TestLedger::decide(Action action, const QString& key, const Caller& caller) {
    const bool known = problemOf([&] { return item(key); }) == u"none";
    const Decision decision{.action = action, .version = known ? item(key).version : 0, .note = "Looked into it."};
    return call(Decide{.decisionId = randomId(), .flow = flow, .key = Key::parse(key), .decision = decision}, caller);
}

ItemDetail TestLedger::detail(const QString& key, const Caller& caller) {
    return call(GetItem{.flow = flow, .key = Key::parse(key)}, caller);
}

QStringList TestLedger::keys(const QString& filter, const Caller& caller) {
    QStringList found;
    ListItems request{.query = {.filter = {.q = filter}, .descending = false}, .limit = limits::pageSize};
    do {
        const ItemPage page = call(request, caller);
        for (const ItemRow& row : page.items) {
            found << row.view.item.key.text();
        }
        request.cursor = page.nextCursor;
    } while (!request.cursor.isEmpty());
    return found;
}

void TestLedger::tick() {
    Workers workers(ledger());
    workers.tick();
    workers.waitUntilIdle();
}

QStringList TestLedger::faults() {
    return call(VerifyLedger{}).faults;
}

} // namespace oncebook::test
