#include "service/api.h"

#include "ledger/requests/tokens.h"

namespace oncebook {

namespace {

bool isHealthCheck(const HttpRequest& request) {
    return request.path == "/healthz" && (request.method == "GET" || request.method == "HEAD");
}

QString bearerSecret(const HttpRequest& request) {
    const QByteArray header = request.header("authorization");
    return header.left(7).toLower() == "bearer " ? QString::fromLatin1(header.mid(7).trimmed()) : QString();
}

} // namespace

void Api::admit(const HttpRequest& head, const Admit& admit) {
    const QString secret = bearerSecret(head);
    if (isHealthCheck(head)) {
        admit(std::nullopt);
    } else if (secret.isEmpty()) {
        admit(problemResponse(
            {Problem::Unauthorized,
             Text::tr("Send a token in the header “Authorization: Bearer TOKEN”. “oncebook token add” makes one.")}));
    } else if (secret == m_bearer.secret) {
        admit(refusalOfRoute(head));
    } else {
        m_ledger.post(WhoAmI{}, Bearer{secret}, [this, &head, admit, secret](const Reply<WhoAmI>& reply) {
            if (const auto* failure = std::get_if<Failure>(&reply)) {
                admit(problemResponse(*failure));
                return;
            }
            m_bearer = {secret};
            m_actor = std::get<Actor>(reply);
            admit(refusalOfRoute(head));
        });
    }
}

std::optional<HttpResponse> Api::refusalOfRoute(const HttpRequest& head) {
    QByteArrayList methods;
    for (const ApiRoute& each : apiRoutes()) {
        if (head.path != each.route.path) {
            continue;
        }
        if (head.method == each.method()) {
            m_route = &each;
            return m_actor.may(each.route.permission) ? std::nullopt
                                                      : std::optional(problemResponse(forbiddenFor(m_actor)));
        }
        methods << each.method();
    }
    if (methods.isEmpty()) {
        return problemResponse(404, "no_such_route",
                               Text::tr("There is no route %1.").arg(shortened(QString::fromUtf8(head.path), 100)));
    }
    HttpResponse refusal = problemResponse(
        405, "wrong_method", Text::tr("This route takes %1.").arg(QString::fromLatin1(methods.join(", "))));
    refusal.headers.emplace_back("Allow", methods.join(", "));
    return refusal;
}

void Api::handle(const HttpRequest& request, const Respond& respond) {
    if (isHealthCheck(request)) {
        m_ledger.post(WhoAmI{}, Opener{}, [respond](const Reply<WhoAmI>& reply) {
            // Anyone may ask, so the cause, which names files, is left out.
            respond([healthy = std::holds_alternative<Actor>(reply)] {
                return healthy ? HttpResponse{.body = R"({"status":"ok"})"}
                               : problemResponse(503, "storage", Text::tr("The ledger cannot be read."));
            });
        });
        return;
    }
    try {
        if (m_route->route.method == Method::Get) {
            m_route->execute(m_ledger, parseQuery(request.query), m_bearer, respond);
        } else {
            m_route->execute(m_ledger, JsonDocument(request.body).root(), m_bearer, respond);
        }
    } catch (const Failure& failure) {
        respond([failure] { return problemResponse(failure); });
    }
}

} // namespace oncebook
