#include "service/routes.h"

#include "ledger/requests/bulks.h"
#include "ledger/requests/decisions.h"
#include "ledger/requests/flows.h"
#include "ledger/requests/item_detail.h"
#include "ledger/requests/item_lists.h"
#include "ledger/requests/reports.h"
#include "ledger/requests/summaries.h"
#include "ledger/requests/tokens.h"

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

HttpResponse responseFor(const Failure& failure) {
    return problemResponse(failure);
}

// The wrong role is a problem like any other, although the attempt is in the decision log.
HttpResponse responseFor(const DecisionResult& result) {
    if (result.outcome == DecisionOutcome::Forbidden) {
        return problemResponse({Problem::Forbidden, result.detail});
    }
    return {.status = result.applied() ? 200 : 409, .body = toJson(result)};
}

template <class Request>
void executeRequest(Ledger& ledger, const Json& input, const Caller& caller, const HttpHandler::Respond& respond) {
    ledger.post(fromJson<Request>(input), caller, [respond](Reply<Request> reply) {
        respond([reply = std::move(reply)] {
            return std::visit([](const auto& each) { return responseFor(each); }, reply);
        });
    });
}

template <class... Requests>
std::vector<ApiRoute> routesOf() {
    return {{Requests::route, executeRequest<Requests>}...};
}

} // namespace

const std::vector<ApiRoute>& apiRoutes() {
    static const std::vector<ApiRoute> routes =
        routesOf<ClaimKey, ReportAttempt, RenewLease, ClaimKeys, ReportAttempts, AnnounceItems, Decide, ListDecisions,
                 GetItem, FindNearKeys, ListItems, RereadItems, CountItems, GroupByCause, ListIncidents, ListBatches,
                 GetSummary, GetOutcomes, ReadChanges, PreviewBulk, StartBulk, StopBulk, GetBulk, ListBulks, ListFlows,
                 AddFlow, ChangeFlow, RevertFlowChange, PauseFlow, ListTokens, AddToken, RevokeToken, WhoAmI>();
    return routes;
}

} // namespace oncebook
