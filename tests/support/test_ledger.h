#pragma once

#include "ledger/open_ledger.h"
#include "ledger/requests/claims.h"
#include "ledger/requests/decisions.h"
#include "ledger/requests/item_detail.h"
#include "ledger/requests/reports.h"
#include "support/checks.h"

#include <QTemporaryDir>

namespace oncebook::test {

/// `Real` is for a ledger that the real program opens as well, since that reads the system's clock.
enum class Time { Manual, Real };

inline Actor actor(const QString& name, Role role = Role::Operator) {
    return {.name = name, .role = role};
}

/// The same suites run three ways, as ONCEBOOK_TEST_WAY says: on a file, on PostgreSQL, and with every console and
/// command reaching the ledger through a service.
enum class Way { File, Postgresql, Remote };
constexpr auto namesOf(Way) {
    return names("file", "postgresql", "remote");
}
Way wayOfTests();

/// For a test of what stays undone while no service runs the stored jobs.
#define ONCEBOOK_NEEDS_NO_SERVICE()                                                                                    \
    if (wayOfTests() == Way::Remote) {                                                                                 \
        QSKIP("A service runs the stored jobs by itself.");                                                            \
    }

class ServiceThread;

/// A real ledger with a temporary folder, and one flow, "orders". Whoever opens it is "admin-a".
class TestLedger {
public:
    explicit TestLedger(const SettingValues& settings = {}, Time time = Time::Manual, Way way = wayOfTests());
    ~TestLedger();
    Q_DISABLE_COPY_MOVE(TestLedger)

    /// For a console or a command: where the ledger at `path` is reached, and with which token if that is a service.
    static std::pair<QString, QString> reach(const QString& path, const QString& user, const Clock& clock = {});

    Ledger& ledger() { return *m_ledger; }
    template <class Request>
    Request::Result call(Request request, Caller caller = {}) {
        return m_ledger->call(std::move(request), std::move(caller));
    }
    /// The same file and clock, as another process would have them.
    [[nodiscard]] std::unique_ptr<Ledger> openAgain(const QString& userName = "admin-a") const;
    void restart();

    /// Or its database's address.
    [[nodiscard]] QString path() const { return m_location; }
    [[nodiscard]] QString file(const QString& name) const { return m_folder.filePath(name); }
    /// A manual clock starts at 2027-01-02T09:00Z.
    [[nodiscard]] Instant now() const;
    void advance(Duration duration) { m_advanced = m_advanced.load() + duration; }

    void addFlow(const QString& name, const SettingValues& settings = {});
    void set(const SettingValues& settings);
    /// Returns the secret.
    QString addToken(const QString& name, Role role);

    ClaimResult claim(const QString& key, const Work& work = {});
    ReportReceipt report(const Ticket& ticket, const Report& report);
    /// Claims and reports.
    void attempt(const QString& key, const Report& report, const Work& work = {});
    void announce(const QString& batch, const QStringList& keys);
    /// On the item's current version.
    DecisionResult decide(Action action, const QString& key, const Caller& caller = {});

    ItemDetail detail(const QString& key, const Caller& caller = {});
    Item item(const QString& key) { return detail(key).view.item; }
    /// Of the items that match, oldest first.
    QStringList keys(const QString& filter, const Caller& caller = {});
    QStringList faults();
    /// Runs every job that is due, as `oncebook tick` does.
    void tick();

    /// The flow that the helpers above work in.
    QString flow = "orders";

private:
    QTemporaryDir m_folder;
    QString m_location;
    Time m_time;
    std::atomic<Duration> m_advanced{};
    std::unique_ptr<Ledger> m_ledger;
    std::unique_ptr<ServiceThread> m_service;
    std::map<QString, QString> m_tokens;
};

} // namespace oncebook::test
