#include "ledger/requests/reports.h"

#include "ledger/requests/each_of.h"

namespace oncebook {

namespace {
Occasion occasionOfTicket(const Context& context, const Item& item) {
    if (!item.exists()) {
        throw unknownTicket();
    }
    return context.occasion(context.flow(item.flowId));
}
} // namespace

ReportReceipt ReportAttempt::handle(Context& context) const {
    Report checked = report;
    checked.run = checkedLabel(report.run, "run_id");
    checked.externalId = checkedLabel(report.externalId, "external_id");
    StoredDossier dossier(context.transaction(), ticket.item);
    const ReportOutcome outcome = applyReport(*dossier, ticket, checked, occasionOfTicket(context, dossier->item));
    dossier.save();
    return {.outcome = outcome, .item = context.view(*dossier)};
}

ReportAttempts::Result ReportAttempts::handle(Context& context) const {
    return eachOf("reports", reports, [&context](const ReportAttempt& report) { return report.handle(context); });
}

HeartbeatResult RenewLease::handle(Context& context) const {
    StoredDossier dossier(context.transaction(), ticket.item);
    const HeartbeatOutcome outcome = applyHeartbeat(*dossier, ticket, occasionOfTicket(context, dossier->item));
    dossier.save();
    return {.outcome = outcome, .item = context.view(*dossier)};
}

} // namespace oncebook
