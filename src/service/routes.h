#pragma once

#include "ledger/ledger.h"
#include "service/http_server.h"

#include <QJsonObject>

namespace oncebook {

class Workers;

/// One HTTP request on its way to being answered.
struct Exchange {
    Ledger& ledger;
    Workers& workers; ///< on another thread
    const HttpRequest& request;
    QStringList pathValues;
    Caller caller;
    HttpHandler::Respond respond;

    /// So that a job that was just stored does not wait for their next look.
    static void wake(Workers& workers);

    /// Asks the ledger, and answers with what `toResponse` makes of the result, or with the problem.
    template <class Request, class ToResponse>
    void answer(Request asked, ToResponse toResponse) const {
        ledger.post(std::move(asked), caller, [respond = respond, toResponse](Reply<Request> reply) {
            respond([reply = std::move(reply), toResponse] {
                const auto* failure = std::get_if<Failure>(&reply);
                return failure != nullptr ? problemResponse(*failure) : toResponse(std::get<0>(reply));
            });
        });
    }
};

struct ApiRoute {
    /// A `{name}` in its path stands for one segment.
    Route route;
    const char* summary = "";
    /// Throws a Failure for input that does not fit.
    void (*execute)(const Exchange& exchange) = nullptr;
    /// Its part of the OpenAPI document.
    std::function<QJsonObject()> describe;
    bool needsToken = true;

    [[nodiscard]] const char* method() const { return route.method == Method::Get ? "GET" : "POST"; }
};

/// The ledger's requests as they declare themselves: JSON in, JSON out.
std::vector<ApiRoute> requestRoutes();
/// Those that take or give something else.
std::vector<ApiRoute> rawRoutes();
const std::vector<ApiRoute>& apiRoutes();

} // namespace oncebook
