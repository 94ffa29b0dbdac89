#include "cli/local_workers.h"
#include "core/limits.h"
#include "ledger/remote_ledger.h"
#include "ledger/requests/lists.h"
#include "ledger/requests/look_ups.h"
#include "net/service_client.h"
#include "service/send_response.h"

namespace oncebook::cli {

namespace {

/// The service makes the call, since the target and its secrets are its own.
Exit sendThroughService(const Invocation& call, const Message& message) {
    ServiceCall request{
        .path = "/v1/send/" + QUrl::toPercentEncoding(call.argument(0)) + '?',
        .exchange = HttpExchange{.headers = {"Content-Type: " + oneLine(message.header("content-type")).toLatin1()},
                                 .body = message.body}};
    for (const auto& [name, value] : message.query) {
        request.path += name.toLatin1() + '=' + QUrl::toPercentEncoding(value) + '&';
    }
    const Credentials credentials = call.credentials();
    const TargetReply reply = ServiceClient(call.location(), credentials.token, credentials.caFile).post(request);
    const QString outcome =
        reply.answer == Answer::Status ? Message{.headers = reply.headers}.header("oncebook-outcome") : QString();
    if (outcome.isEmpty()) {
        throw failureOfReply(call.location(), reply, leavesDoubt(reply));
    }
    printLine(reply.body);
    if (const std::optional<ClaimOutcome> refusal = enumNamed<ClaimOutcome>(outcome)) {
        return exitFor(*refusal);
    }
    if (outcome == nameOf(ReportResult::Unknown)) {
        return Exit::NeedsReview;
    }
    return outcome == nameOf(ReportResult::NotDone) ? Exit::Failed : Exit::Ok;
}

Exit sendOnce(Invocation& call) {
    Message message{
        .headers = {{"content-type", call.has("content-type") ? call.text("content-type") : "application/json"}},
        .query = {{"key", call.argument(1)}},
        .body = call.bytes("body", limits::payloadBytes)};
    for (const char* name : {"date", "source", "batch", "amount", "currency"}) {
        message.query[name] = call.text(name);
    }
    message.query["run"] = call.text("run-id");
    if (call.ledger().isRemote()) {
        return sendThroughService(call, message);
    }
    BegunSend begun = call.ledger().call(BeginSend{.flow = call.argument(0), .message = message});
    if (begun.rejection) {
        throw Failure(*begun.rejection);
    }
    if (begun.order) {
        LocalWorkers workers(call);
        std::optional<Reply<FinishSend>> recorded;
        workers.sender().send(*begun.order, [&recorded](const Reply<FinishSend>& reply) { recorded = reply; });
        workers.waitUntilIdle();
        if (!recorded || !std::holds_alternative<SentItem>(*recorded)) {
            return Exit::NeedsReview;
        }
        begun.item = std::get<SentItem>(*recorded);
    }
    printLine(sendResponse(begun.outcome, begun.item).body);
    const Item& item = begun.item.view.item;
    if (begun.outcome == ClaimOutcome::Granted) {
        return exitFor(item.state);
    }
    return begun.outcome == ClaimOutcome::Duplicate || (begun.outcome == ClaimOutcome::InProgress && item.accepted)
               ? Exit::Ok
               : exitFor(begun.outcome);
}

Exit lookUp(Invocation& call) {
    const QStringList key = call.argumentsFrom(1);
    const AskedLookUps asked =
        call.ledger().call(AskLookUps{.flow = call.argument(0),
                                      .key = key.isEmpty() ? std::optional<Key>() : Key::parse(key.first()),
                                      .date = call.text("date")});
    if (call.ledger().isRemote()) {
        call.show(asked, [&] {
            say(QString("The service is looking up %1. See “oncebook list 'lookup:*'”.").arg(asked.asked));
        });
        return Exit::Ok;
    }
    Results<ItemView> answered;
    LocalWorkers workers(call);
    QObject::connect(&workers.looker(), &Looker::answered,
                     [&answered](const ItemView& item) { answered.results.push_back(item); });
    workers.lookUpAsked();
    workers.waitUntilIdle();
    call.show(answered, [&] {
        std::vector<QStringList> rows{{"KEY", "ANSWER", "STATE", "REFERENCE"}};
        for (const ItemView& view : answered.results) {
            rows.push_back({view.item.key.text(), nameOf(view.item.lookUpAnswer.value_or(LookUpAnswer::NoAnswer)),
                            formatStanding(view), view.item.externalId});
        }
        say(asked.asked == 0 ? "Nothing here is uncertain, so nothing was looked up." : formatTable(rows));
        if (std::ssize(answered.results) < asked.asked) {
            complain("Another process took the rest. See “oncebook list 'lookup:*'”.");
        }
    });
    return workers.exitCode();
}

Exit filterRows(Invocation& call) {
    FilterList request{
        .flow = call.argument(0),
        .keep = call.has("keep") ? parseEnum<Keep>(call.text("keep")) : Keep::New,
        .fields = call.text("fields").split(u',', Qt::SkipEmptyParts),
        .except = call.text("except").split(u',', Qt::SkipEmptyParts),
        .by = call.text("by"),
        .markSeen = call.has("mark-seen"),
        .fileHash = call.text("file-hash"),
        .date = call.text("date"),
        .work = {.source = call.text("source"), .run = call.text("run-id"), .batch = call.text("batch")}};
    static_cast<void>(call.required("items"));
    try {
        request.items = fromJson<std::vector<JsonText>>(QByteArrayView(call.bytes("items", HttpLimits().bodyBytes)));
    } catch (const Failure& failure) {
        throw failure.at("--items");
    }
    printLine(toJson(call.ledger().call(request)));
    return Exit::Ok;
}

Exit keyExists(Invocation& call) {
    const auto answer = call.ledger().call(
        KeysExist{.flow = call.argument(0), .keys = {Key::parse(call.argument(1))}, .date = call.text("date")});
    const std::optional<State> state = answer.results.front().state;
    call.show(answer, [&] { say(state ? nameOf(*state) : QLatin1String("never seen")); });
    return state ? Exit::Ok : Exit::NeverSeen;
}

} // namespace

std::vector<Command> sendingCommands() {
    const auto described = [](std::vector<Option> options) {
        options.append_range(workOptions());
        return options;
    };
    return {
        {.name = "send",
         .arguments = "FLOW KEY",
         .summary = "Send to the flow's target once, and print its reply, now and on every repeat.",
         .details = "Exit codes are those of “run”.",
         .options = described({{"body", "TEXT", "What to send: as it stands, @FILE, or - for standard input."},
                               {"content-type", "TYPE", "Default: application/json."},
                               {"amount", "DECIMAL", "What the effect is worth."},
                               {"currency", "CODE", "The amount's currency."}}),
         .example = "oncebook send supplier-order SO-4821 --body @order.json",
         .run = sendOnce},
        {.name = "lookup",
         .arguments = "FLOW [KEY]",
         .summary = "Ask the other system now about one uncertain item, or about all of them.",
         .options = {{"date", "DATE", "For a flow with a period, unless KEY ends with it."}},
         .example = "oncebook lookup supplier-order",
         .run = lookUp},
        {.name = "filter",
         .arguments = "FLOW",
         .summary = "Keep the rows of a JSON list that are new. Prints them as JSON, each with a ticket.",
         .details = "Report each kept row's ticket, as after “claim”.",
         .options =
             described({{"items", "JSON", "The list, of up to 10,000 rows: JSON, @FILE, or - for standard input."},
                        {"keep", "WHICH", "new (the default), distinct (within this list only), higher or later."},
                        {"by", "FIELD", "What higher and later compare."},
                        {"fields", "A,B", "The fields that identify a row. Default: all."},
                        {"except", "A,B", "All fields but these."},
                        {"mark-seen", nullptr, "Record the rows as done, with no effect."},
                        {"file-hash", "HASH", "Also say whether this file has been here before."}}),
         .example = "oncebook filter new-signups --items @users.json --fields id",
         .run = filterRows},
        {.name = "exists",
         .arguments = "FLOW KEY",
         .summary = "Print a key's state without claiming it. Exits 18 if it was never seen.",
         .options = {{"date", "DATE", "For a flow with a period, unless KEY ends with it."}},
         .example = "oncebook exists supplier-order SO-4821",
         .run = keyExists},
    };
}

} // namespace oncebook::cli
