#include "ledger/requests/incidents.h"
#include "cli/command.h"
#include "cli/local_workers.h"
#include "core/event_wording.h"
#include "core/incident_wording.h"
#include "core/language.h"
#include "exchange/incident_report.h"
#include "exchange/save_file.h"
#include "ledger/requests/incident_review.h"

#include <QRegularExpression>

#include <ranges>

namespace oncebook::cli {

namespace {

IncidentId incidentIn(const Invocation& call) {
    return IncidentId{form::readInteger({.text = call.argument(0)}, 1, std::numeric_limits<qint64>::max())};
}

QString zoneIn(const Invocation& call) {
    return call.has("zone") ? call.text("zone") : FilterText::local({}).zone;
}

QString formatAmounts(const std::vector<Money>& amounts) {
    const auto parts = amounts | std::views::transform(formatMoney) | std::ranges::to<QStringList>();
    return parts.join(" + ");
}

Exit listIncidents(Invocation& call) {
    detectDuplicates(call.ledger());
    const IncidentPage page =
        call.ledger().call(ListIncidents{.flow = call.text("flow"),
                                         .kind = call.choice<IncidentKind>("kind"),
                                         .cause = call.choice<IncidentCause>("cause"),
                                         .status = call.choice<IncidentStatus>("status"),
                                         .owner = call.text("owner"),
                                         .from = call.text("from"),
                                         .to = call.text("to"),
                                         .zone = zoneIn(call),
                                         .cursor = call.number("cursor", 1, std::numeric_limits<qint64>::max())});
    call.show(page, [&] {
        std::vector<QStringList> rows{
            {"NUMBER", "OPENED", "KIND", "CAUSE", "STATUS", "FLOW", "KEY", "AMOUNT", "WHAT WAS SEEN"}};
        for (const IncidentView& each : page.incidents) {
            rows.push_back({QString::number(static_cast<qint64>(each.id)), formatTime(each.openedAt), nameOf(each.kind),
                            nameOf(each.cause), nameOf(each.status()), each.flow, incidentSubjectText(each),
                            formatAmounts(each.amounts), each.evidence});
        }
        say(formatTable(rows));
        if (page.nextCursor) {
            complain(QString("There are more. Go on with --cursor %1").arg(*page.nextCursor));
        }
    });
    return Exit::Ok;
}

QString formatIncident(const IncidentView& incident) {
    std::vector<QStringList> facts{
        {"incident", QString::number(static_cast<qint64>(incident.id))},
        {"kind", nameOf(incident.kind)},
        {"status", nameOf(incident.status())},
        {"flow", incident.flow},
        {"key", incidentSubjectText(incident)},
        {"cause", nameOf(incident.cause) + (incident.causeConfirmed ? " (confirmed)" : " (likely)")},
        {"evidence", incident.evidence},
        {"remedy", incident.remedy},
        {"refused claims", QString::number(incident.duplicates)},
        {"amount", formatAmounts(incident.amounts)},
        {"owner", incident.owner},
        {"fix", incident.fix},
        {"recovered", formatMoney(incident.recovered)}};
    std::erase_if(facts, [](const QStringList& fact) { return fact.last().isEmpty(); });
    return formatTable(facts);
}

Exit showIncident(Invocation& call) {
    detectDuplicates(call.ledger());
    const IncidentDetail detail = call.ledger().call(GetIncident{incidentIn(call)});
    call.show(detail, [&] {
        std::vector<QStringList> rows{{"WHEN", "KEY", "SOURCE", "RUN", "REFERENCE", "WHAT"}};
        for (const std::optional<IncidentSide>& side : {detail.first, detail.second}) {
            if (side) {
                rows.push_back({formatTime(side->event.at), side->key.text(), side->event.source, side->event.run,
                                side->event.externalId, eventText(side->event).headline});
            }
        }
        say(formatIncident(detail.incident) + (rows.size() > 1 ? "\n\n" + formatTable(rows) : QString()));
        for (const FieldDifference& field : detail.differences) {
            say(oneLine(shortened(field.path + ": " + field.before.bytes() + " → " + field.after.bytes(), 300)));
        }
    });
    return Exit::Ok;
}

Exit reviewIncident(Invocation& call) {
    detectDuplicates(call.ledger());
    const auto given = [&call](const char* option) {
        return call.has(option) ? std::optional(call.text(option)) : std::nullopt;
    };
    ReviewIncident review{.decisionId = randomId(),
                          .id = incidentIn(call),
                          .version = call.ledger().call(GetIncident{incidentIn(call)}).incident.version,
                          .note = call.text("note"),
                          .owner = given("owner"),
                          .cause = call.choice<IncidentCause>("cause"),
                          .fix = given("fix")};
    if (call.has("recovered")) {
        review.recovered = {Amount::parse(call.text("recovered")), call.text("currency")};
    }
    if (call.has("close") || call.has("reopen")) {
        review.status = call.has("reopen") ? IncidentStatus::Open : IncidentStatus::Closed;
    }
    const IncidentView reviewed = call.ledger().call(review);
    call.show(reviewed, [&] { say(formatIncident(reviewed)); });
    return Exit::Ok;
}

Exit recordDuplicate(Invocation& call) {
    const IncidentView recorded =
        call.ledger().call(RecordDuplicate{.decisionId = randomId(),
                                           .flow = call.argument(0),
                                           .key = Key::parse(call.argument(1)),
                                           .date = call.text("date"),
                                           .reportedBy = call.text("reported-by"),
                                           .note = call.required("note"),
                                           .externalId = call.text("external-id"),
                                           .money = {Amount::parse(call.text("amount")), call.text("currency")}});
    call.show(recorded, [&] { say(formatIncident(recorded)); });
    return Exit::Ok;
}

Exit pauseIncidentFlows(Invocation& call) {
    const FlowList paused = call.ledger().call(PauseIncidentFlows{incidentIn(call)});
    call.show(paused, [&] {
        for (const FlowView& flow : paused.flows) {
            say("Paused the flow " + flow.name + u'.');
        }
    });
    return Exit::Ok;
}

Exit writeIncidentReport(Invocation& call) {
    const QString path = call.text("output");
    const bool asWorkbook = path.endsWith(".xlsx", Qt::CaseInsensitive);
    if (call.has("output") && !asWorkbook && !path.contains(QRegularExpression(R"((?i)\.html?$)"))) {
        throw UsageError("--output must end in .html or .xlsx. The console also writes PDF.");
    }
    applyLanguage(call.choice<Language>("language").value_or(Language::System));
    detectDuplicates(call.ledger());
    const IncidentFigures figures =
        call.ledger().call(GetIncidentFigures{call.text("from"), call.text("to"), zoneIn(call)});
    const IncidentReport report = IncidentReport::of(figures);
    if (call.has("output")) {
        saveFile(path, asWorkbook ? report.workbook() : report.html().toUtf8());
    }
    call.show(figures, [&] { say(call.has("output") ? "Wrote " + path : report.html()); });
    return Exit::Ok;
}

} // namespace

std::vector<Command> incidentCommands() {
    constexpr Option zone{"zone", "NAME", "Where those days begin. Default: this computer's."};
    constexpr Option currency{"currency", "CODE", "The amount's currency. Default: the item's."};
    return {
        {.name = "incidents",
         .arguments = "",
         .summary = "List the duplicates that escaped, are suspected, or were blocked, in that order.",
         .options = {{"status", "WHICH", "open or closed."},
                     {"kind", "KIND", "escaped, suspected or blocked."},
                     {"flow", "NAME", "Only this flow's."},
                     {"cause", "CAUSE", "Such as retry, loop or unstable_key."},
                     {"owner", "NAME", "Only this person's."},
                     {"from", "DATE", "The first day or month."},
                     {"to", "DATE", "The last."},
                     zone,
                     {"cursor", "CURSOR", "Go on from an earlier list."}},
         .example = "oncebook incidents --status open --from 2027-01",
         .run = listIncidents},
        {.name = "incident show",
         .arguments = "NUMBER",
         .summary = "Show one incident: its cause, remedy and both attempts.",
         .example = "oncebook incident show 12",
         .run = showIncident},
        {.name = "incident review",
         .arguments = "NUMBER",
         .summary = "Assign an incident, confirm its cause, record the fix, or close it.",
         .options = {{"owner", "NAME", "Who answers for it."},
                     {"cause", "CAUSE",
                      "overlap, redelivery, retry, changed, manual_rerun, loop, spinning, unstable_key or unknown."},
                     {"fix", "TEXT", "What was done about it."},
                     {"recovered", "DECIMAL", "The amount got back."},
                     currency,
                     {"note", "TEXT", "For the decision log."},
                     {"close", nullptr, "Close it. It reopens if it recurs."},
                     {"reopen", nullptr, "Open it again."}},
         .example =
             "oncebook incident review 12 --cause manual_rerun --fix 'Moved to /v1/send' --recovered 124.00 --close",
         .run = reviewIncident},
        {.name = "incident record",
         .arguments = "FLOW KEY",
         .summary = "Record a duplicate that a supplier or a customer has reported.",
         .options = {{"note", "TEXT", "What happened. Required."},
                     {"reported-by", "NAME", "Who pointed it out."},
                     {"external-id", "ID", "The other side's reference."},
                     {"amount", "DECIMAL", "Default: the item's."},
                     currency,
                     {"date", "DATE", "For a flow with a period, unless KEY ends with it."}},
         .example = "oncebook incident record supplier-order SO-4821 --reported-by 'the supplier' --note 'Two parcels'",
         .run = recordDuplicate},
        {.name = "incident pause",
         .arguments = "NUMBER",
         .summary = "Pause every flow that a loop involves.",
         .example = "oncebook incident pause 12",
         .run = pauseIncidentFlows},
        {.name = "incident report",
         .arguments = "",
         .summary = "Write the managers' report for a period, against the one before.",
         .options = {{"from", "DATE", "The first day, or a month. Default: the last 30 days."},
                     {"to", "DATE", "The last. Default: that month's end, else today."},
                     zone,
                     {"output", "FILE", "Ending in .html or .xlsx. Default: HTML on standard output."},
                     {"language", "CODE", "en, ko or ru. Default: the system's."}},
         .example = "oncebook incident report --from 2027-01 --output january.xlsx",
         .run = writeIncidentReport},
    };
}

} // namespace oncebook::cli
