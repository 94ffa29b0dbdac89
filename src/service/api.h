#pragma once

#include "service/routes.h"

namespace oncebook {

constexpr const char* defaultListenAddress = "127.0.0.1:7411";

/// Turns one connection's HTTP requests into ledger requests.
class Api : public HttpHandler {
public:
    explicit Api(Ledger& ledger) : m_ledger(ledger) {}

    void admit(const HttpRequest& head, const Admit& admit) override;
    void handle(const HttpRequest& request, const Respond& respond) override;

private:
    [[nodiscard]] std::optional<HttpResponse> refusalOfRoute(const HttpRequest& head);

    Ledger& m_ledger;
    const ApiRoute* m_route = nullptr;
    /// Only decides whether a body is worth reading. The ledger checks the token again with every request.
    Bearer m_bearer;
    Actor m_actor;
};

} // namespace oncebook
