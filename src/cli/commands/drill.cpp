#include "cli/command.h"
#include "core/language.h"
#include "exchange/save_file.h"
#include "scenarios/drill_report.h"

#include <QSaveFile>

namespace oncebook::cli {

namespace {

Exit drill(Invocation& call) {
    DrillOptions options{.webhook = QUrl(call.text("webhook")),
                         .owner = call.has("owner") ? call.text("owner") : systemUserName()};
    if (call.has("webhook") && options.webhook.isEmpty()) {
        throw UsageError("--webhook is empty.");
    }
    if (call.has("listen") || call.has("webhook")) {
        options.listen = Endpoint::parse(call.has("listen") ? call.text("listen") : defaultDrillAddress);
    }
    if (call.has("flow")) {
        options.flow = call.text("flow");
    }
    if (call.has("settle")) {
        options.settle = parseDuration(call.text("settle"));
    }
    applyLanguage(call.has("language") ? parseEnum<Language>(call.text("language")) : Language::System);

    QSaveFile report(call.has("report")
                         ? call.text("report")
                         : "drill-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss") + ".html");
    refuseToOverwriteLedger(report.fileName());
    const auto cannotWrite = [&report] {
        return badRequest(QString("Cannot write %1: %2").arg(report.fileName(), report.errorString()));
    };
    if (!report.open(QIODevice::WriteOnly)) {
        throw cannotWrite();
    }
    const DrillResult result = runDrill(options);
    report.write(drillReportHtml(result).toUtf8());
    if (!report.commit()) {
        throw cannotWrite();
    }

    call.show(result, [&] {
        std::vector<QStringList> rows{{"CASE", "EXPECTED", "ACTUAL", "VERDICT"}};
        for (const DrillRow& row : result.rows) {
            rows.push_back({drillCaseText(row.which), drillCountsText(row.expected), drillCountsText(row.actual),
                            drillVerdictText(row.passed)});
        }
        say(formatTable(rows) + "\n\n" + drillVerdictText(result.passed) + ": " + report.fileName());
    });
    return result.passed ? Exit::Ok : Exit::NotPassed;
}

} // namespace

std::vector<Command> drillCommands() {
    return {{.name = "drill",
             .arguments = "",
             .summary = "Prove a set-up before it goes live. Exits 19 if anything happens twice, or not at all.",
             .details = "It opens none of your ledgers. It serves a temporary one at --listen, where any token is "
                        "accepted and the flow's\n"
                        "target is a stand-in that counts effects; the stand-in is also at /effect. Point a copy of "
                        "your workflow there.\n"
                        "The workflow gets {\"items\":[{\"key\",\"ref\",\"amount\"}]}, and must deliver each item's "
                        "ref to the stand-in.",
             .options = {{"webhook", "URL", "Your test workflow. Default: Oncebook's own /v1/send."},
                         {"listen", "ADDRESS:PORT", "With --webhook, default: 127.0.0.1:7412."},
                         {"flow", "NAME", "The flow that your workflow names. Default: drill."},
                         {"settle", "DURATION", "How long the workflow must be quiet before counting. Default: 2s."},
                         {"report", "FILE", "Where the HTML matrix goes. Default: a new file in this folder."},
                         {"owner", "NAME", "Who answers for the set-up. Default: you."},
                         {"language", "CODE", "en, ko or ru. Default: the system's."}},
             .example = "oncebook drill --webhook http://127.0.0.1:5678/webhook/orders-test --report drill.html",
             .run = drill}};
}

} // namespace oncebook::cli
