#include "ledger/requests/tokens.h"
#include "service/metrics.h"
#include "service/openapi.h"
#include "service/routes.h"
#include "service/send_response.h"
#include "workers/workers.h"

namespace oncebook {

namespace {

Message messageOf(const HttpRequest& request) {
    Message message{.body = request.body};
    for (const auto& [name, value] : request.headers) {
        message.headers.push_back({QString::fromLatin1(name), QString::fromLatin1(value)});
    }
    for (const auto& [name, value] : formFields(request.query)) {
        message.query[name] = value;
    }
    return message;
}

// Nothing here watches the caller's connection, so a caller who hangs up does not cancel the send.
void sendThrough(const Exchange& exchange) {
    const BeginSend request{.flow = exchange.pathValues.at(0), .message = messageOf(exchange.request)};
    exchange.ledger.post(request, exchange.caller,
                         [&workers = exchange.workers, respond = exchange.respond](const Reply<BeginSend>& reply) {
                             const auto* begun = std::get_if<BegunSend>(&reply);
                             if (begun == nullptr || !begun->order) {
                                 respond([reply] {
                                     const auto* refused = std::get_if<BegunSend>(&reply);
                                     if (refused == nullptr) {
                                         return problemResponse(std::get<Failure>(reply));
                                     }
                                     return refused->rejection ? problemResponse(*refused->rejection)
                                                               : sendResponse(refused->outcome, refused->item);
                                 });
                                 return;
                             }
                             QMetaObject::invokeMethod(
                                 &workers,
                                 [&workers, respond, order = *begun->order] {
                                     workers.sender().send(order, [respond](const Reply<FinishSend>& recorded) {
                                         respond([recorded] {
                                             // If the answer could not be recorded, the ledger does not know it, and
                                             // neither may the caller.
                                             const auto* sent = std::get_if<SentItem>(&recorded);
                                             return sendResponse(ClaimOutcome::Granted,
                                                                 sent != nullptr ? *sent
                                                                                 : SentItem{.view = {.stuck = true}});
                                         });
                                     });
                                 },
                                 Qt::QueuedConnection);
                         });
}

void receiveHook(const Exchange& exchange) {
    const ReceiveHook request{.flow = exchange.pathValues.at(0),
                              .message = messageOf(exchange.request),
                              .urlSecret = exchange.pathValues.value(1)};
    exchange.answer(request, [&workers = exchange.workers](const HookReceipt& receipt) {
        if (receipt.stored > 0) {
            Exchange::wake(workers);
        }
        return receipt.rejection ? problemResponse(*receipt.rejection) : HttpResponse{.body = toJson(receipt)};
    });
}

void checkHealth(const Exchange& exchange) {
    exchange.ledger.post(WhoAmI{}, Opener{}, [respond = exchange.respond](const Reply<WhoAmI>& reply) {
        // Anyone may ask, so the cause, which names files, is left out.
        respond([healthy = std::holds_alternative<Actor>(reply)] {
            return healthy ? HttpResponse{.body = R"({"status":"ok"})"}
                           : problemResponse(503, "storage", Text::tr("The ledger cannot be read."));
        });
    });
}

void showMetrics(const Exchange& exchange) {
    exchange.answer(GetSummary{}, [](const Summary& summary) {
        return HttpResponse{.contentType = "text/plain; version=0.0.4; charset=utf-8", .body = metricsOf(summary)};
    });
}

void showOpenApi(const Exchange& exchange) {
    exchange.answer(WhoAmI{}, [](const Actor&) { return HttpResponse{.body = openApiDocument()}; });
}

QJsonObject describeSend() {
    return describeRaw(Method::Post,
                       {{"Idempotency-Key", "The key, quoted or bare."},
                        {"Oncebook-Key", "The key, as percent-encoded UTF-8."},
                        {"Oncebook-Date", "For a flow with a period."},
                        {"Oncebook-Run", "The calling run."},
                        {"Oncebook-Source", "What is calling."},
                        {"Oncebook-Batch", "The batch."},
                        {"Oncebook-Amount", "What the effect is worth."},
                        {"Oncebook-Currency", "Its currency."}},
                       {{200, "The target's reply, with its own status. A repeat has Idempotent-Replayed: true."},
                        {400, "No usable key."},
                        {409, "Being sent now, paused or dismissed."},
                        {422, "The key is known with another body."},
                        {502, "The outcome is unknown, or the target was not reached."}});
}

QJsonObject describeHook() {
    return describeRaw(Method::Post, {},
                       {{200, "Stored, or a duplicate."}, {400, "No usable key."}, {401, "Not verified."}});
}

QJsonObject describePlain() {
    return describeRaw(Method::Get, {}, {{200, "Done."}});
}

} // namespace

std::vector<ApiRoute> rawRoutes() {
    using enum Permission;
    return {
        {{Effect::Writes, Automate, "/v1/send/{flow}"},
         "Call the flow's target once, and replay its reply after that.",
         sendThrough,
         describeSend},
        {{Effect::Writes, Anyone, "/v1/hooks/{flow}"},
         "Verify and store a webhook, to be delivered once.",
         receiveHook,
         describeHook,
         false},
        {{Effect::Writes, Anyone, "/v1/hooks/{flow}/{secret}"},
         "The same, for a sender that cannot sign.",
         receiveHook,
         describeHook,
         false},
        {{Effect::Reads, Anyone, "/healthz"}, "Whether the ledger can be read.", checkHealth, describePlain, false},
        {{Effect::Reads, Read, "/metrics"}, "Prometheus metrics.", showMetrics, describePlain},
        {{Effect::Reads, Anyone, "/v1/openapi.json"}, "This document.", showOpenApi, describePlain},
    };
}

} // namespace oncebook
