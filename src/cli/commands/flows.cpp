#include "ledger/requests/flows.h"
#include "cli/command.h"

namespace oncebook::cli {

namespace {

constexpr Option flowNote{"note", "TEXT", "Why, for the decision log."};

template <class Request>
Exit changeFlow(Invocation& call, Request request, const char* what) {
    request.name = call.argument(0);
    request.note = call.text("note");
    const FlowView flow = call.ledger().call(request);
    call.show(flow, [&] { say(QString("%1 the flow %2.").arg(what, flow.name)); });
    return Exit::Ok;
}

Exit listFlows(Invocation& call) {
    const FlowList list = call.ledger().call(ListFlows{});
    call.show(list, [&] {
        std::vector<QStringList> rows{{"FLOW", "STATUS", "SETTINGS"}};
        for (const FlowView& flow : list.flows) {
            QStringList settings;
            for (const SettingChange& change : changesBetween({}, flow.toFlow().policy)) {
                settings << change.name + u'=' + change.after;
            }
            rows.push_back({flow.name, flow.paused ? "paused" : "active", settings.join("  ")});
        }
        say(formatTable(rows));
    });
    return Exit::Ok;
}

Exit explainSettings(Invocation& /*call*/) {
    for (const Setting& setting : allSettings()) {
        say(setting.name + u'=' + setting.read({}) + "\n    " + setting.explain());
    }
    return Exit::Ok;
}

Exit revertFlow(Invocation& call) {
    const FlowView flow =
        call.ledger().call(RevertFlowChange{.change = call.argument(0).toLongLong(), .note = call.text("note")});
    call.show(flow, [&] { say("Reverted that change of the flow " + flow.name + u'.'); });
    return Exit::Ok;
}

} // namespace

std::vector<Command> flowCommands() {
    return {
        {.name = "flow add",
         .arguments = "NAME [SETTING=VALUE ...]",
         .summary = "Add a flow: one kind of effect, and its policy.",
         .details = "“oncebook flow settings” explains the settings.",
         .options = {flowNote},
         .example =
             "oncebook flow add supplier-order lease=30s target.mode=direct target.url=https://supplier.example/orders",
         .run = [](Invocation& call) { return changeFlow(call, AddFlow{.settings = call.settingsFrom(1)}, "Added"); }},
        {.name = "flow set",
         .arguments = "NAME SETTING=VALUE ...",
         .summary = "Change settings. An empty value restores the default.",
         .options = {flowNote},
         .example = "oncebook flow set supplier-order max_attempts=3 ignore=sent_at",
         .run =
             [](Invocation& call) {
                 return changeFlow(call, ChangeFlow{.settings = call.settingsFrom(1)}, "Changed");
             }},
        {.name = "flow pause",
         .arguments = "NAME",
         .summary = "Grant and send nothing. New work is kept as received.",
         .options = {flowNote},
         .example = "oncebook flow pause supplier-order --note 'The supplier is down'",
         .run = [](Invocation& call) { return changeFlow(call, PauseFlow{.paused = true}, "Paused"); }},
        {.name = "flow resume",
         .arguments = "NAME",
         .summary = "End a pause.",
         .options = {flowNote},
         .example = "oncebook flow resume supplier-order",
         .run = [](Invocation& call) { return changeFlow(call, PauseFlow{.paused = false}, "Resumed"); }},
        {.name = "flow revert",
         .arguments = "ENTRY",
         .summary = "Undo one change of settings, and keep later ones.",
         .details = "ENTRY is the change's number in “oncebook log”.",
         .options = {flowNote},
         .example = "oncebook flow revert 17",
         .run = revertFlow},
        {.name = "flow list",
         .arguments = "",
         .summary = "List the flows, with the settings that differ from the defaults.",
         .example = "oncebook flow list",
         .run = listFlows},
        {.name = "flow settings",
         .arguments = "",
         .summary = "Explain every setting, with its default.",
         .example = "oncebook flow settings",
         .run = explainSettings},
    };
}

} // namespace oncebook::cli
