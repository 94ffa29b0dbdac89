#include "measure.h"
#include "service/http_server.h"
#include "support/http_client.h"
#include "support/program.h"
#include "support/test_ledger.h"

#include <thread>

namespace oncebook::benchmark {

namespace {

constexpr int calls = 2000;
constexpr double loadMilliseconds = 3000;

class InstantTarget : public HttpHandler {
public:
    void handle(const HttpRequest& /*request*/, const Respond& respond) override {
        respond([] { return HttpResponse{.body = R"({"id":"PO-1"})"}; });
    }
};

void expectStatus(const test::HttpReply& reply, int status) {
    if (reply.status != status) {
        qFatal("Expected %d, and got %d: %s", status, reply.status, reply.body.constData());
    }
}

/// Direct calls and sends take turns, so that both meet the same machine. Each opens a connection to the target.
void measureSend(quint16 service, const QString& token, quint16 target, qsizetype bodyBytes) {
    const QByteArray body = R"({"text":")" + QByteArray(bodyBytes, 'x') + R"("})";
    test::HttpClient client(service, token);
    std::vector<double> direct;
    std::vector<double> through;
    std::vector<double> replayed;
    for (int i = 0; i < calls; ++i) {
        const QByteArray path = "/v1/send/orders?key=" + randomId().toLatin1();
        direct.push_back(timed([&] { expectStatus(test::HttpClient(target).post("/", body), 200); }));
        through.push_back(timed([&] { expectStatus(client.post(path, body), 200); }));
        replayed.push_back(timed([&] { expectStatus(client.post(path, body), 200); }));
    }
    const QString size = QString(", %1 bytes").arg(bodyBytes);
    printTimes("a direct call" + size, direct);
    printTimes("through /v1/send" + size, through);
    printTimes("its replay" + size, replayed);
}

void measureRate(const QString& what, int connections, int perRequest,
                 const std::function<void(test::HttpClient&)>& request, quint16 service, const QString& token) {
    std::atomic<qint64> done = 0;
    const double start = wallClock();
    {
        std::vector<std::jthread> clients(connections);
        for (std::jthread& thread : clients) {
            thread = std::jthread([&] {
                for (test::HttpClient client(service, token); wallClock() - start < loadMilliseconds;
                     done += perRequest) {
                    request(client);
                }
            });
        }
    }
    print(what, QString::asprintf("%9.0f a second", static_cast<double>(done) * 1000 / (wallClock() - start)));
}

QByteArray newClaim() {
    return R"({"flow":"orders","key":")" + randomId().toLatin1() + R"("})";
}

QByteArray thousandOf(QByteArray (*make)()) {
    QByteArrayList all(1000);
    std::ranges::generate(all, make);
    return '[' + all.join(',') + ']';
}

void measureAll() {
    const HttpServer target({}, [] { return std::make_unique<InstantTarget>(); });
    test::TestLedger ledger({{"target.mode", "direct"}, {"target.url", target.endpoint().url()}}, test::Time::Real);
    const QString token = ledger.addToken("benchmark", Role::Automation);
    const test::RunningService service(ledger.path());
    for (const qsizetype bytes : {200, 100'000}) {
        measureSend(service.port(), token, target.endpoint().port, bytes);
    }

    const auto rate = [&](const QString& what, int connections, int perRequest,
                          const std::function<void(test::HttpClient&)>& request) {
        measureRate(what, connections, perRequest, request, service.port(), token);
    };
    rate("rows through /v1/filter, 1,000 at a time", 1, 1000, [](test::HttpClient& client) {
        expectStatus(client.post("/v1/filter", R"({"flow":"orders","items":)" + thousandOf(newClaim) + '}'), 200);
    });
    rate("sends, 16 connections", 16, 1, [](test::HttpClient& client) {
        expectStatus(client.post("/v1/send/orders?key=" + randomId().toLatin1(), "{}"), 200);
    });
    rate("webhooks stored, 16 connections", 16, 1, [](test::HttpClient& client) {
        expectStatus(client.post("/v1/hooks/orders?key=" + randomId().toLatin1(), "{}"), 200);
    });
}

} // namespace

} // namespace oncebook::benchmark

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        oncebook::benchmark::measureAll();
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
