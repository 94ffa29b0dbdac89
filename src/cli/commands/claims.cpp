#include "cli/command.h"
#include "cli/stop_signals.h"
#include "core/wording.h"
#include "ledger/requests/reports.h"
#include "net/child_process.h"
#include "workers/lease_keeper.h"

#include <QEventLoop>

namespace oncebook::cli {

namespace {

std::vector<Option> claimOptions(std::initializer_list<Option> more) {
    std::vector<Option> options{{"payload", "JSON", "What the work is: JSON, @FILE, or - for standard input."},
                                {"amount", "DECIMAL", "What the effect is worth."},
                                {"currency", "CODE", "The amount's currency."},
                                {"lease", "DURATION", "In place of the flow's lease."}};
    options.append_range(workOptions());
    options.insert(options.end(), more);
    return options;
}

ClaimKey claimIn(const Invocation& call) {
    ClaimKey claim{.flow = call.argument(0),
                   .key = Key::parse(call.argument(1)),
                   .work = Work{.payload = call.json("payload"),
                                .money = Money{Amount::parse(call.text("amount")), call.text("currency")},
                                .source = call.text("source"),
                                .run = call.text("run-id"),
                                .batch = call.text("batch")},
                   .date = call.text("date")};
    if (call.has("lease")) {
        claim.leaseSeconds = std::chrono::ceil<std::chrono::duration<int>>(
                                 std::min(parseDuration(call.text("lease")), Duration(24h * 10'000)))
                                 .count();
    }
    return claim;
}

QString refusalLine(const ClaimResult& result) {
    return nameOf(result.outcome) + ": " + refusalText(result.outcome, result.item.item, systemTime());
}

Exit claim(Invocation& call) {
    ClaimKey request = claimIn(call);
    request.requestId = call.text("request-id");
    const ClaimResult result = call.ledger().call(request);
    call.show(result, [&] {
        if (result.ticket) {
            say(result.ticket->text());
        } else {
            complain(refusalLine(result));
        }
    });
    return exitFor(result.outcome);
}

Exit report(Invocation& call) {
    const ReportAttempt request{.ticket = Ticket::parse(call.argument(0)),
                                .report = {.result = parseEnum<ReportResult>(call.argument(1).replace(u'-', u'_')),
                                           .run = call.text("run-id"),
                                           .externalId = call.text("external-id"),
                                           .data = call.json("data"),
                                           .error = call.text("error"),
                                           .retryable = !call.has("permanent")}};
    const ReportReceipt receipt = call.ledger().call(request);
    call.show(receipt, [&] { say(nameOf(receipt.outcome) + ": the item is " + formatStanding(receipt.item)); });
    return Exit::Ok;
}

Exit heartbeat(Invocation& call) {
    const HeartbeatResult result = call.ledger().call(RenewLease{Ticket::parse(call.argument(0))});
    call.show(result, [&] { say(nameOf(result.outcome)); });
    return result.outcome == HeartbeatOutcome::Renewed ? Exit::Ok : Exit::Refused;
}

/// Runs the command with heartbeats, and passes stop signals on to it so that its end can still be recorded.
TargetReply supervise(Invocation& call, const Ticket& ticket, const ClaimResult& claimed) {
    const ItemView& granted = claimed.item;
    QEventLoop running;
    TargetReply reply;
    AsyncLedger ledger(call.ledger());
    const LeaseKeeper keeper(
        ledger, ticket, granted.item.waitingSince() - granted.item.updatedAt, {},
        [] { complain("The ledger says that this attempt is over. Its result will still be recorded."); }, nullptr);
    std::optional<ChildProcess> child;
    const StopSignals stopSignals([&child](int signal) { child->sendSignal(signal); });
    child.emplace(CommandCall{.command = call.argumentsFrom(2),
                              .environment = {{"ONCEBOOK_FLOW", granted.flow},
                                              {"ONCEBOOK_KEY", granted.item.key.text()},
                                              {"ONCEBOOK_MARKER", claimed.marker}}},
                  nullptr, [&](const TargetReply& ended) {
                      reply = ended;
                      running.quit();
                  });
    running.exec();
    return reply;
}

/// The item may have moved on while the command ran, and only done work is a success.
Exit exitAfterRun(const ItemView& view) {
    switch (view.item.state) {
    case State::Done:
        return Exit::Ok;
    case State::Processing:
        return view.stuck ? Exit::NeedsReview : Exit::InProgress;
    case State::NeedsReview:
        return Exit::NeedsReview;
    case State::Dismissed:
        return Exit::Dismissed;
    case State::Received:
    case State::Failed:
        break;
    }
    return Exit::Failed;
}

Exit run(Invocation& call) {
    const QList<int> notDoneOn = parseCodes(call.text("not-done-on"));
    ClaimKey request = claimIn(call);
    const ClaimResult claimed = call.ledger().call(std::move(request));
    if (!claimed.ticket) {
        call.show(claimed, [&] { complain(refusalLine(claimed)); });
        return claimed.outcome == ClaimOutcome::Duplicate && !call.has("fail-if-done") ? Exit::Ok
                                                                                       : exitFor(claimed.outcome);
    }
    const Report outcome = reportFor(supervise(call, *claimed.ticket, claimed), notDoneOn);
    const ReportReceipt receipt = call.ledger().call(ReportAttempt{*claimed.ticket, outcome});
    call.show(receipt, [&] {
        if (outcome.result == ReportResult::Done) {
            return;
        }
        const QString how =
            outcome.code ? QString("The command exited with %1").arg(*outcome.code) : outcome.error.section(u'\n', -1);
        complain(formatStanding(receipt.item) + ": " + how
                 + (outcome.result == ReportResult::NotDone
                        ? ". Nothing happened."
                        : ". The effect may have happened, so a person must look."));
    });
    return exitAfterRun(receipt.item);
}

} // namespace

std::vector<Command> claimCommands() {
    return {
        {.name = "run",
         .arguments = "FLOW KEY -- COMMAND ...",
         .summary = "Run a command only if its key has not been done, and record how it ended.",
         .details =
             "Exit codes: 0 done, now or earlier; 10 done earlier, with --fail-if-done; 11 in progress elsewhere;\n"
             "12 needs review; 13 failed; 14 changed payload; 15 paused; 16 dismissed; 20 over a limit; 1 error; 2 "
             "wrong usage.\n"
             "A command that exits non-zero or is killed leaves the item under review, with the end of its errors.",
         .options = claimOptions(
             {{"not-done-on", "CODES", "Exit codes that prove that nothing happened, such as 6,7 for curl."},
              {"fail-if-done", nullptr, "Exit 10, not 0, if it was done earlier."}}),
         .example = "oncebook run supplier-order SO-4821 --not-done-on 6,7 -- curl -fsS --json @order.json "
                    "https://supplier.example/orders",
         .run = run},
        {.name = "claim",
         .arguments = "FLOW KEY",
         .summary = "Ask for a key. Prints a ticket and exits 0 only when it is granted.",
         .details = "Exit codes: 10 duplicate; 11 in progress; 12 needs review; 13 failed; 14 changed payload; 15 "
                    "paused; 16 dismissed.",
         .options = claimOptions(
             {{"request-id", "ID", "Random for each claim. Asking again with it returns the same grant."}}),
         .example =
             "ticket=$(oncebook claim invoice-mail INV-1042) && ./send-invoice && oncebook report \"$ticket\" done",
         .run = claim},
        {.name = "report",
         .arguments = "TICKET RESULT",
         .summary = "Say how an attempt ended: done, accepted, not_done or unknown.",
         .details = "Use not_done only when you know that nothing happened. A time-out is unknown.",
         .options = {{"external-id", "ID", "The other side's reference."},
                     {"data", "JSON", "What later duplicates receive."},
                     {"error", "TEXT", "What went wrong."},
                     {"permanent", nullptr, "With not_done: trying again cannot help, so wait for a person."},
                     {"run-id", "ID", "The run that is reporting."}},
         .example = "oncebook report \"$ticket\" done --external-id PO-77120",
         .run = report},
        {.name = "heartbeat",
         .arguments = "TICKET",
         .summary = "Renew an attempt's lease. Exits 17 once the attempt is over.",
         .example = "oncebook heartbeat \"$ticket\"",
         .run = heartbeat},
    };
}

} // namespace oncebook::cli
