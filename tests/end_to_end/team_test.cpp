#include "ledger/requests/flows.h"
#include "ledger/requests/item_lists.h"
#include "ledger/requests/tokens.h"
#include "ledger/requests/upkeep.h"
#include "support/http_client.h"
#include "support/program.h"
#include "support/relay.h"
#include "support/test_ledger.h"
#include "support/test_postgres.h"
#include "support/test_target.h"

#include <QRandomGenerator>

#include <csignal>
#include <set>
#include <thread>

namespace oncebook::test {

class TeamTest : public QObject {
    Q_OBJECT

    static QString urlOf(quint16 port, const char* scheme = "http") {
        return QString("%1://127.0.0.1:%2").arg(scheme).arg(port);
    }

    struct Race {
        std::array<std::atomic<quint16>, 2> ports;
        QString token;
        std::atomic<int> frontier = 0;
        std::atomic<int> granted = 0;
        std::mutex mutex;
        std::map<QString, int> grants;
        std::set<QString> reported;

        /// Every client asks for the same few keys at about the same time, from either service.
        void run(const std::stop_token& stop, quint32 seed) {
            for (QRandomGenerator random(seed); !stop.stop_requested();) {
                HttpClient client(ports.at(random.bounded(2)), token);
                for (int status = 200, i = 0; status != 0 && i < 20; ++i) {
                    const QByteArray key = QByteArray::number((frontier++ / 4) + random.bounded(3));
                    const HttpReply claimed =
                        client.post("/v1/claims", "{\"flow\":\"orders\",\"key\":\"" + key + "\"}");
                    status = claimed.status;
                    if (status == 201) {
                        const bool done = client
                                              .post("/v1/reports", "{\"result\":\"done\",\"ticket\":\""
                                                                       + claimed.at("ticket").toLatin1() + "\"}")
                                              .status
                                          == 200;
                        const std::scoped_lock lock(mutex);
                        ++grants[key];
                        ++granted;
                        reported.insert(done ? key : QString());
                    }
                }
            }
        }
    };

private slots:
    void twoServicesGrantNoKeyTwiceThroughAKillAndADatabaseCrash() {
        TestPostgres database;
        const QString url = database.newDatabase();
        createLedger(url);
        const std::unique_ptr<Ledger> ledger = openLedger(url);
        ledger->call(AddFlow{.name = "orders"});
        Race race{.token = ledger->call(AddToken{.name = "n8n", .role = Role::Automation}).secret};
        std::array<std::optional<RunningService>, 2> services;
        for (size_t i = 0; i < services.size(); ++i) {
            race.ports.at(i) = services.at(i).emplace(url).port();
        }
        {
            std::array<std::jthread, 8> clients;
            for (quint32 seed = 0; seed < clients.size(); ++seed) {
                clients.at(seed) = std::jthread([&race, seed](const std::stop_token& stop) { race.run(stop, seed); });
            }
            const auto goesOn = [&race] {
                return QTest::qWaitFor([&race, wanted = race.granted + 40] { return race.granted >= wanted; }, 60'000);
            };
            for (int round = 0, rounds = qEnvironmentVariable("ONCEBOOK_ROUNDS", "2").toInt(); round < rounds;
                 ++round) {
                QVERIFY(goesOn());
                services.at(round % 2)->sendSignal(SIGKILL);
                QVERIFY(goesOn());
                database.crash();
                database.start();
                QVERIFY(goesOn());
                race.ports.at(round % 2) = services.at(round % 2).emplace(url).port();
            }
        }
        qInfo("%d grants among %d claims", race.granted.load(), race.frontier.load());
        for (const auto& [key, grants] : race.grants) {
            const Item item = ledger->call(GetItem{"orders", Key::parse(key)}).view.item;
            QCOMPARE(grants, 1);
            QCOMPARE(item.attempts, 1);
            QVERIFY(item.state == State::Done || !race.reported.contains(key));
        }
        QCOMPARE(ledger->call(VerifyLedger{}).faults, QStringList());
    }

    void workersOnTwoNodesNeverTakeTheSameJob() {
        const TestTarget target;
        SettingValues settings = target.settings();
        settings["concurrency"] = "16";
        TestLedger book(settings, Time::Real, Way::Postgresql);
        const QString token = book.addToken("shop", Role::Automation);
        const RunningService first(book.path());
        const RunningService second(book.path());
        std::array clients{HttpClient(first.port(), token), HttpClient(second.port(), token)};
        for (int i = 0; i < 120; ++i) {
            QCOMPARE(clients.at(i % 2).post("/v1/hooks/orders?key=" + QByteArray::number(i / 2), "{}").status, 200);
        }
        QTRY_COMPARE_WITH_TIMEOUT(book.keys("state:done").size(), 60, 30'000);
        QCOMPARE(target.count(), 60);
    }

    void theServiceSpeaksTlsAndClientsVerifyIt() {
        TestLedger book({}, Time::Real);
        const TestCertificate own = TestCertificate::make(book.file("own"));
        const TestCertificate other = TestCertificate::make(book.file("other"), "DNS:elsewhere.example");
        const QString token = book.addToken("operator-a", Role::Operator);
        const auto ask = [&token](const QString& url, const QString& authority) {
            return complaintOf([&] { return openLedger(url, {.credentials = {token, authority}})->call(WhoAmI{}); });
        };
        const RunningService service(book.path(), {"--tls-certificate", own.certificate, "--tls-key", own.key});
        QCOMPARE(ask(urlOf(service.port(), "https"), own.certificate), "");
        QVERIFY(ask(urlOf(service.port(), "https"), {}).contains("certificate"));
        QVERIFY(ask(urlOf(service.port(), "https"), other.certificate).contains("certificate"));
        QVERIFY(ask(urlOf(service.port()), {}).contains("did not answer"));
        const RunningService misnamed(book.path(), {"--tls-certificate", other.certificate, "--tls-key", other.key});
        QVERIFY(ask(urlOf(misnamed.port(), "https"), other.certificate).contains("name"));

        // These are refused before anything is looked up, connected to or listened on.
        QVERIFY(complaintOf([] { return openLedger("http://ledger.invalid:7411"); }).contains("https://"));
        QVERIFY(runProgram(book.path(), {"serve", "--listen", "127.0.0.1:0", "--tls-certificate", own.certificate,
                                         "--tls-key", other.key})
                    .errors.contains("other-key"));
    }

    void whatAProxySaysIsNeverAResult() {
        TestTarget proxy;
        const std::unique_ptr<Ledger> remote =
            openLedger(QUrl(proxy.url()).toString(QUrl::RemovePath), {.credentials = {"ob_any"}});
        for (const int status : {200, 403, 502}) {
            proxy.script({{.status = status, .headers = "Content-Type: application/json\r\n"}});
            const QString complaint = complaintOf([&] { return remote->call(RevokeToken{"n8n"}); });
            QVERIFY(complaint.contains("HTTP " + QString::number(status)));
            QCOMPARE(complaint.contains("may have been carried out"), status != 403);
        }
    }

    void aRequestWhoseReplyIsLostActsOnce() {
        TestLedger book({}, Time::Real);
        const RunningService service(book.path());
        Relay relay(service.port());
        const std::unique_ptr<Ledger> remote =
            openLedger(urlOf(relay.port()), {.credentials = {book.addToken("admin-b", Role::Admin)}});

        relay.loseReplyTo({"/v1/decisions"});
        const DecisionResult decided = remote->call(Decide{.decisionId = "d-1",
                                                           .flow = "orders",
                                                           .key = Key::parse("a"),
                                                           .decision = {Action::Handled, 0, "By phone."}});
        QVERIFY(decided.applied() && decided.replayed);
        QCOMPARE(book.call(ListDecisions{.subject = Subject::Item}).decisions.size(), 1);
        relay.loseReplyTo({"/v1/claims"});
        QVERIFY(remote->call(ClaimKey{.flow = "orders", .key = Key::parse("b")}).proceed);
        QCOMPARE(book.item("b").attempts, 1);

        relay.loseReplyTo({"/v1/flows"});
        QVERIFY(complaintOf([&] {
                    return remote->call(AddFlow{.name = "payouts"});
                }).contains("may have been carried out"));
        QCOMPARE(relay.lost(), 3);
        QCOMPARE(remote->call(CountItems{{"key:a," + QString("x123456789,").repeated(5000) + "b"}}).count, 2);
    }
};

ONCEBOOK_SUITE(TeamTest);

} // namespace oncebook::test

#include "team_test.moc"
