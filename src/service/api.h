#pragma once

#include "service/routes.h"

namespace oncebook {

/// Finds the route for each request of one connection, and who is asking.
class Api : public HttpHandler {
public:
    Api(Ledger& ledger, Workers& workers) : m_ledger(ledger), m_workers(workers) {}

    void admit(const HttpRequest& head, const Admit& admit) override;
    [[nodiscard]] std::optional<qsizetype> bodyLimit() const override;
    void handle(const HttpRequest& request, const Respond& respond) override;

private:
    void findRoute(const HttpRequest& head);
    [[nodiscard]] std::optional<HttpResponse> refusal(const HttpRequest& head) const;

    Ledger& m_ledger;
    Workers& m_workers;
    const ApiRoute* m_route = nullptr;
    QByteArrayList m_pathValues;
    QByteArrayList m_otherMethods;
    Caller m_caller;
    /// Only decides whether a body is worth reading. The ledger checks the token again with every request.
    QString m_knownSecret;
    Actor m_actor;
};

} // namespace oncebook
