#pragma once

#include "ledger/ledger.h"
#include "service/http_server.h"

namespace oncebook {

/// A ledger request as HTTP offers it. Nothing here is written per route: each request declares its own.
struct ApiRoute {
    Route route;
    /// Throws a Failure for input that does not fit the request's form.
    void (*execute)(Ledger& ledger, const Json& input, const Caller& caller,
                    const HttpHandler::Respond& respond) = nullptr;

    [[nodiscard]] const char* method() const { return route.method == Method::Get ? "GET" : "POST"; }
};

const std::vector<ApiRoute>& apiRoutes();

} // namespace oncebook
