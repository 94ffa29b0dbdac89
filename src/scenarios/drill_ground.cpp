#include "scenarios/drill_ground.h"

#include "ledger/requests/flows.h"
#include "ledger/requests/tokens.h"

#include <QRegularExpression>

#include <set>

namespace oncebook {

class DrillGround::Handler : public HttpHandler {
public:
    explicit Handler(DrillGround& ground) : m_ground(ground) {}

    void admit(const HttpRequest& head, const Admit& admit) override {
        ++m_ground.m_requests;
        m_api.reset();
        if (head.path == "/effect") {
            admit(std::nullopt);
            return;
        }
        // Any token will do here, so that a copy of a live workflow needs only another address.
        const Book& book = m_ground.m_books.at(m_ground.m_historyLost ? 1 : 0);
        m_head = {.method = head.method,
                  .path = head.path,
                  .headers = {{"authorization", "Bearer " + book.token.toLatin1()}}};
        m_api.emplace(*book.ledger, *book.workers).admit(m_head, admit);
    }

    void handle(const HttpRequest& request, const Respond& respond) override {
        if (m_api) {
            m_api->handle(request, respond);
        } else {
            respond([response = m_ground.takeEffects(request.body)] { return response; });
        }
    }

private:
    DrillGround& m_ground;
    HttpRequest m_head;
    std::optional<Api> m_api;
};

DrillGround::DrillGround(const DrillOptions& options) {
    if (!options.listen.isLoopback() && options.webhook.isEmpty()) {
        throw badRequest(Text::tr("Without a workflow to call, the drill listens on this machine only."));
    }
    for (Book& book : m_books) {
        const QString path = m_folder.filePath(randomId());
        createLedger(path);
        book.ledger = openLedger(path);
        book.workers = std::make_unique<Workers>(*book.ledger);
        book.token = book.ledger->call(AddToken{.name = "drill", .role = Role::Automation}).secret;
    }
    m_service = std::make_unique<Service>(options.listen, [this] { return std::make_unique<Handler>(*this); });
    Endpoint standIn = m_service->endpoint();
    if (standIn.isEveryAddress()) {
        standIn.address = Endpoint().address;
    }
    ledger().call(AddFlow{.name = options.flow,
                          .settings = {{"target.mode", "direct"},
                                       {"target.url", standIn.url() + "/effect"},
                                       {"target.not_done_on", "429"}}});
    m_books.front().workers->serve();
}

DrillGround::~DrillGround() {
    m_books.front().workers->windDown();
    m_service.reset();
    m_books.front().workers->waitUntilIdle();
}

void DrillGround::arrange(const QString& ref, Mishap mishap) {
    const std::scoped_lock lock(m_mutex);
    m_mishaps[ref] = mishap;
}

std::vector<DrillEffect> DrillGround::effects() const {
    const std::scoped_lock lock(m_mutex);
    return m_effects;
}

HttpResponse DrillGround::takeEffects(const QByteArray& body) {
    static const QRegularExpression marker("drill-[0-9a-f]{8}-[0-9]+");
    std::set<QString> refs;
    for (const QRegularExpressionMatch& match : marker.globalMatch(QString::fromUtf8(body))) {
        refs.insert(match.captured());
    }
    const std::scoped_lock lock(m_mutex);
    HttpResponse response = problemResponse(badRequest(Text::tr("The body must hold the event's ref.")));
    for (const QString& ref : refs) {
        const auto mishap = m_mishaps.extract(ref);
        if (!mishap.empty() && mishap.mapped() == Mishap::RefuseOnce) {
            return problemResponse(429, "busy", Text::tr("Nothing happened."));
        }
        m_effects.push_back({.id = "E-" + QString::number(m_effects.size() + 1), .ref = ref, .at = systemTime()});
        response = {.status = 201, .body = toJson(m_effects.back())};
        if (!mishap.empty()) {
            return {.hangsUp = true};
        }
    }
    return response;
}

} // namespace oncebook
