#include "service/routes.h"

#include "ledger/public_requests.h"
#include "service/json_schema.h"
#include "service/openapi.h"
#include "workers/workers.h"

namespace oncebook {

namespace {

template <class Result>
HttpResponse responseFor(const Result& result) {
    if constexpr (requires { result.httpStatus(); }) {
        return {.status = result.httpStatus(), .body = toJson(result)};
    } else {
        return {.body = toJson(result)};
    }
}

// The wrong role is a problem like any other, although the attempt is in the decision log.
HttpResponse responseFor(const DecisionResult& result) {
    if (result.outcome == DecisionOutcome::Forbidden) {
        return problemResponse({Problem::Forbidden, result.detail});
    }
    return {.status = result.applied() ? 200 : 409, .body = toJson(result)};
}

/// Whether somebody may be waiting for a job that the request has stored.
template <class Request>
bool mayStartWork(const typename Request::Result& result) {
    if constexpr (std::is_same_v<Request, RaiseAlert>) {
        return !result.deliveries.empty();
    } else {
        return Request::route.effect != Effect::Reads && Request::route.permission != Permission::Automate;
    }
}

template <class Request>
void executeRequest(const Exchange& exchange) {
    const HttpRequest& http = exchange.request;
    auto request = http.method != "POST" ? fromJson<Request>(parseQuery(http.query))
                                         : fromJson<Request>(QByteArrayView(http.body));
    const auto toResponse = [&workers = exchange.workers](const Request::Result& result) {
        if (mayStartWork<Request>(result)) {
            Exchange::wake(workers);
        }
        HttpResponse response = responseFor(result);
        // By this a client tells a result from whatever a proxy in between may say.
        response.headers.emplace_back("Oncebook-Version", ONCEBOOK_VERSION);
        return response;
    };
    if constexpr (std::is_same_v<Request, ListIncidents>) {
        // Detection runs behind the claims. One step first lets a caller see what its own last claims have caused.
        exchange.ledger.post(DetectDuplicates{}, Opener{},
                             [=](const Reply<DetectDuplicates>&) { exchange.answer(request, toResponse); });
    } else {
        exchange.answer(std::move(request), toResponse);
    }
}

} // namespace

void Exchange::wake(Workers& workers) {
    QMetaObject::invokeMethod(&workers, &Workers::poll, Qt::QueuedConnection);
}

std::vector<ApiRoute> requestRoutes() {
    std::vector<ApiRoute> routes;
    forEachPublicRequest(
        [&routes]<class Request>(std::type_identity<Request>, const char* summary, const QList<int>& statuses = {200}) {
            routes.push_back({Request::route, summary, executeRequest<Request>, [statuses] {
                                  return describeOperation(Request::route.method, schemaOf<Request>(),
                                                           schemaOf<typename Request::Result>(), statuses);
                              }});
        });
    return routes;
}

const std::vector<ApiRoute>& apiRoutes() {
    static const std::vector<ApiRoute> routes = [] {
        std::vector<ApiRoute> all = requestRoutes();
        all.append_range(rawRoutes());
        return all;
    }();
    return routes;
}

} // namespace oncebook
