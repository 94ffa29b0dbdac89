#include "service/api.h"

#include "core/limits.h"
#include "ledger/requests/messages.h"
#include "ledger/requests/tokens.h"

namespace oncebook {

namespace {

QString bearerSecret(const HttpRequest& request) {
    const QByteArray header = request.header("authorization");
    return header.left(7).toLower() == "bearer " ? QString::fromLatin1(header.mid(7).trimmed()) : QString();
}

/// The segments that stand in the pattern's braces, if the path fits it.
std::optional<QByteArrayList> valuesInPath(QByteArrayView pattern, const QByteArray& path) {
    const qsizetype brace = pattern.indexOf('{');
    if (brace < 0) {
        return pattern == path ? std::optional(QByteArrayList()) : std::nullopt;
    }
    if (!path.startsWith(pattern.first(brace))) {
        return std::nullopt;
    }
    const QByteArrayList values = path.sliced(brace).split('/');
    return values.size() == pattern.count('{') ? std::optional(values) : std::nullopt;
}

} // namespace

void Api::findRoute(const HttpRequest& head) {
    m_route = nullptr;
    m_otherMethods.clear();
    // So that a question can come in a body, where it may be longer than in an address.
    const QByteArray method =
        head.method == "POST" && head.header("x-http-method-override") == "GET" ? "GET" : head.method;
    for (const ApiRoute& each : apiRoutes()) {
        const std::optional<QByteArrayList> values = valuesInPath(each.route.path, head.path);
        if (values && (method == each.method() || (method == "HEAD" && each.route.method == Method::Get))) {
            m_route = &each;
            m_pathValues = *values;
            return;
        }
        if (values) {
            m_otherMethods << each.method();
        }
    }
}

void Api::admit(const HttpRequest& head, const Admit& admit) {
    findRoute(head);
    const QString secret = bearerSecret(head);
    const bool isOpen = m_route != nullptr && !m_route->needsToken;
    m_caller = secret.isEmpty()
                   ? Caller(ReceiveHook::stranger())
                   : Bearer{secret, enumNamed<Language>(QString::fromLatin1(head.header("oncebook-language")))};
    if (secret.isEmpty()) {
        admit(isOpen ? std::optional<HttpResponse>()
                     : problemResponse(
                           {Problem::Unauthorized, Text::tr("Send a token in the header “Authorization: Bearer TOKEN”. "
                                                            "“oncebook token add” makes one.")}));
    } else if (secret == m_knownSecret) {
        admit(refusal(head));
    } else {
        m_ledger.post(WhoAmI{}, m_caller, [this, &head, admit, secret, isOpen](const Reply<WhoAmI>& reply) {
            if (const auto* actor = std::get_if<Actor>(&reply)) {
                m_knownSecret = secret;
                m_actor = *actor;
                admit(refusal(head));
            } else {
                // A webhook's bearer may be its sender's own secret, which the hook then checks.
                m_caller = ReceiveHook::stranger();
                admit(isOpen ? std::optional<HttpResponse>() : problemResponse(std::get<Failure>(reply)));
            }
        });
    }
}

std::optional<HttpResponse> Api::refusal(const HttpRequest& head) const {
    if (m_route != nullptr) {
        return m_actor.may(m_route->route.permission)
                   ? std::nullopt
                   : std::optional(problemResponse(forbiddenFor(m_actor, m_route->route.permission)));
    }
    if (m_otherMethods.isEmpty()) {
        return problemResponse(404, "no_such_route",
                               Text::tr("There is no route %1.").arg(shortened(QString::fromUtf8(head.path), 100)));
    }
    HttpResponse response = problemResponse(
        405, "wrong_method", Text::tr("This route takes %1.").arg(QString::fromLatin1(m_otherMethods.join(", "))));
    response.headers.emplace_back("Allow", m_otherMethods.join(", "));
    return response;
}

// A little over the largest payload, so that a webhook that is too large is still verified and counted.
std::optional<qsizetype> Api::bodyLimit() const {
    return m_route->needsToken ? std::nullopt : std::optional(2 * limits::payloadBytes);
}

void Api::handle(const HttpRequest& request, const Respond& respond) {
    try {
        Exchange exchange{
            .ledger = m_ledger, .workers = m_workers, .request = request, .caller = m_caller, .respond = respond};
        for (const QByteArray& value : std::as_const(m_pathValues)) {
            exchange.pathValues << percentDecoded(value);
        }
        m_route->execute(exchange);
    } catch (const Failure& failure) {
        respond([failure] { return problemResponse(failure); });
    }
}

} // namespace oncebook
