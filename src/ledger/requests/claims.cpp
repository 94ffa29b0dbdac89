#include "ledger/requests/claims.h"

#include "core/period.h"
#include "ledger/guarded_claim.h"
#include "ledger/requests/each_of.h"

namespace oncebook {

Work checkedWork(const Work& work) {
    return {.payload = work.payload,
            .money = work.money.checked(),
            .source = checkedLabel(work.source, "source"),
            .run = checkedLabel(work.run, "run_id"),
            .batch = checkedLabel(work.batch, "batch")};
}

ClaimResult ClaimKey::handle(Context& context) const {
    const Flow& itsFlow = context.flow(flow);
    Claim claim{.work = checkedWork(work), .requestId = checkedLabel(requestId, "request_id"), .secret = randomId()};
    if (leaseSeconds) {
        claim.lease = std::chrono::seconds(*leaseSeconds);
    }

    StoredDossier dossier(context.transaction(), itsFlow.id, keyForClaim(itsFlow, key, date, context.now()));
    const ClaimOutcome outcome = makeClaim(context, dossier, std::move(claim));

    ClaimResult result{.outcome = outcome, .proceed = outcome == ClaimOutcome::Granted, .item = context.view(*dossier)};
    if (result.proceed) {
        result.ticket = dossier->latestTicket();
        result.marker = itsFlow.policy.loops.marker;
    }
    return result;
}

ClaimKeys::Result ClaimKeys::handle(Context& context) const {
    return eachOf("claims", claims, [&context](const ClaimKey& claim) { return claim.handle(context); });
}

AnnounceItems::Result AnnounceItems::handle(Context& context) const {
    const Flow& itsFlow = context.flow(flow);
    return eachOf("items", items, [&](const ExpectedItem& expected) {
        const Work work = checkedWork(
            {.payload = expected.payload, .money = expected.money, .source = source, .run = run, .batch = batch});
        StoredDossier dossier(
            context.transaction(), itsFlow.id,
            keyForClaim(itsFlow, expected.key, expected.date.isEmpty() ? date : expected.date, context.now()));
        const ReceiptOutcome outcome = applyReceipt(*dossier, work, context.occasion(itsFlow));
        dossier.save();
        return ReceiptResult{.outcome = outcome, .key = dossier->item.key, .state = dossier->item.state};
    });
}

} // namespace oncebook
