#include "service/routes.h"

#include "ledger/requests/alert_upkeep.h"
#include "ledger/requests/bulks.h"
#include "ledger/requests/channels.h"
#include "ledger/requests/decisions.h"
#include "ledger/requests/files.h"
#include "ledger/requests/flows.h"
#include "ledger/requests/incident_figures.h"
#include "ledger/requests/incident_review.h"
#include "ledger/requests/incidents.h"
#include "ledger/requests/item_detail.h"
#include "ledger/requests/item_lists.h"
#include "ledger/requests/lists.h"
#include "ledger/requests/look_ups.h"
#include "ledger/requests/messages.h"
#include "ledger/requests/n8n_errors.h"
#include "ledger/requests/reports.h"
#include "ledger/requests/summaries.h"
#include "ledger/requests/tokens.h"
#include "ledger/requests/upkeep.h"
#include "service/json_schema.h"
#include "service/openapi.h"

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

template <class Request>
void executeRequest(const Exchange& exchange) {
    const HttpRequest& http = exchange.request;
    auto request = Request::route.method == Method::Get ? fromJson<Request>(parseQuery(http.query))
                                                        : fromJson<Request>(QByteArrayView(http.body));
    const auto toResponse = [](const typename Request::Result& result) { return responseFor(result); };
    if constexpr (std::is_same_v<Request, ListIncidents>) {
        // Detection runs behind the claims. One step first lets a caller see what its own last claims have caused.
        exchange.ledger.post(DetectDuplicates{}, Opener{},
                             [=](const Reply<DetectDuplicates>&) { exchange.answer(request, toResponse); });
    } else {
        exchange.answer(std::move(request), toResponse);
    }
}

template <class Request, int... Statuses>
ApiRoute routeOf(const char* summary) {
    return {Request::route, summary, executeRequest<Request>, [] {
                return describeOperation(Request::route.method, schemaOf<Request>(),
                                         schemaOf<typename Request::Result>(),
                                         sizeof...(Statuses) > 0 ? QList<int>{Statuses...} : QList<int>{200});
            }};
}

} // namespace

std::vector<ApiRoute> requestRoutes() {
    return {
        routeOf<ClaimKey, 201, 409, 422>("Claim a key. Go ahead only on 201."),
        routeOf<ReportAttempt>("Say how an attempt ended."),
        routeOf<RenewLease, 200, 409>("Renew an attempt's lease."),
        routeOf<ClaimKeys>("Claim up to 10,000 keys."),
        routeOf<ReportAttempts>("Report up to 10,000 attempts."),
        routeOf<AnnounceItems>("Announce rows before starting them."),
        routeOf<FilterList>("Keep the rows of a list that are new, and claim them."),
        routeOf<KeysExist>("Ask whether keys are known."),
        routeOf<ReportN8nError>("Put a failed n8n execution's open attempts under review."),
        routeOf<Decide, 200, 409>("Make a decision about one item."),
        routeOf<ListDecisions>("Read the decision log."),
        routeOf<GetItem>("One item, with its history."),
        routeOf<FindNearKeys>("Keys that a typed one may be a slip for."),
        routeOf<ListItems>("The items that match a filter."),
        routeOf<RereadItems>("Items by id, and whether they still match a filter."),
        routeOf<CountItems>("Count the items that match a filter."),
        routeOf<GroupByCause>("Their errors, grouped by cause."),
        routeOf<ListIncidents>("Duplicate incidents: escaped, then suspected, then blocked."),
        routeOf<GetIncident>("One incident, with both attempts."),
        routeOf<RecordDuplicate>("Record a duplicate that somebody reported."),
        routeOf<ReviewIncident>("Assign, explain or close an incident."),
        routeOf<PauseIncidentFlows>("Pause every flow that an incident involves."),
        routeOf<GetIncidentFigures>("The figures of a period, and of the one before."),
        routeOf<RaiseAlert>("Raise an alert through the ledger's throttle, or say that it is over."),
        routeOf<CheckDeliveries>("Whether messages have arrived."),
        routeOf<ListAlerts>("Alerts, open ones first."),
        routeOf<ListDeliveries>("The latest messages, and how each fared."),
        routeOf<AcknowledgeAlert>("Acknowledge an alert."),
        routeOf<SilenceAlert>("Silence an alert for a time."),
        routeOf<ListDesktopMessages>("Messages for a console to show."),
        routeOf<ConfirmDesktopMessage>("Say that a console has shown one."),
        routeOf<ListChannels>("The alert channels, without their secrets."),
        routeOf<AddChannel>("Add a channel."),
        routeOf<ChangeChannel>("Change a channel's settings."),
        routeOf<RemoveChannel>("Remove a channel."),
        routeOf<TestChannel>("Send awkward text through a channel."),
        routeOf<SendDigests>("Send the digests now."),
        routeOf<ListBatches>("How far each batch got."),
        routeOf<GetSummary>("What needs a person, by flow."),
        routeOf<GetOutcomes>("Outcomes by day."),
        routeOf<ReadChanges>("Whether anything was written after a cursor."),
        routeOf<AskLookUps>("Have one item, or all uncertain ones, looked up now."),
        routeOf<PreviewBulk>("Freeze a set of items for a bulk decision."),
        routeOf<StartBulk>("Start or continue a bulk decision."),
        routeOf<StopBulk>("Stop a bulk decision."),
        routeOf<GetBulk>("A bulk decision's tally."),
        routeOf<ListBulks>("The latest bulk decisions."),
        routeOf<ListFlows>("The flows and their settings."),
        routeOf<AddFlow>("Add a flow."),
        routeOf<ChangeFlow>("Change settings."),
        routeOf<RevertFlowChange>("Undo one change of settings."),
        routeOf<PauseFlow>("Pause or resume a flow."),
        routeOf<CheckFlowKeys>("What is doubtful about a flow's latest keys."),
        routeOf<ClearRejections>("Clear a flow's count of refused events."),
        routeOf<ListTokens>("The tokens, without their secrets."),
        routeOf<AddToken>("Make a token."),
        routeOf<RevokeToken>("Revoke a token."),
        routeOf<WhoAmI>("The name and role of this token."),
    };
}

const std::vector<ApiRoute>& apiRoutes() {
    static const std::vector<ApiRoute> routes = [] {
        std::vector<ApiRoute> all = requestRoutes();
        std::ranges::copy(rawRoutes(), std::back_inserter(all));
        return all;
    }();
    return routes;
}

} // namespace oncebook
