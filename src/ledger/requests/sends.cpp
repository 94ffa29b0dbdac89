#include "ledger/requests/sends.h"

#include "ledger/context.h"
#include "store/bulk_rows.h"
#include "store/text_index.h"

namespace oncebook {

namespace {
constexpr int sendsListed = 100;
} // namespace

DueWork FindDueWork::handle(Context& context) {
    Connection& db = context.db();
    return {.sends = itemsToSend(db, context.now(), sendsListed),
            .lapsedHandoffs = lapsedHandoffs(db, context.now()),
            .bulks = runningBulks(db),
            .eventsToIndex = eventsNotIndexed(db)};
}

TakeSends::Result TakeSends::handle(Context& context) const {
    Result orders;
    for (const ItemId id : items) {
        StoredDossier dossier(context.transaction(), id);
        const Flow& flow = context.flow(dossier->item.flowId);
        const Actor asker{.name = dossier->item.sendBy, .role = Role::Admin, .hasStoreOpen = true};
        const std::optional<TargetMode> mode = startSend(*dossier, randomId(), context.occasion(flow));
        dossier.save();
        if (mode) {
            orders.push_back(
                {.item = id,
                 .flow = flow,
                 .key = dossier->item.key,
                 .revision = dossier->item.revision,
                 .payload = dossier->body(PayloadRole::Current),
                 .ticket = mode == TargetMode::Direct ? std::optional(dossier->latestTicket()) : std::nullopt,
                 .asker = asker});
        }
    }
    return orders;
}

ItemView FinishSend::handle(Context& context) const {
    StoredDossier dossier(context.transaction(), order.item);
    // The flow as it was when the send began, since that is the target whose codes these are.
    const Occasion occasion{.flow = order.flow, .actor = order.asker.name, .now = context.now()};
    if (order.ticket) {
        applyReport(*dossier, *order.ticket, reportFor(reply, order.flow.policy.target.notDoneOn), occasion);
    } else {
        applyPokeReply(*dossier, reply, occasion);
    }
    dossier.save();
    return context.view(*dossier);
}

Nothing LapseHandoffs::handle(Context& context) const {
    for (const ItemId id : items) {
        StoredDossier dossier(context.transaction(), id);
        lapseHandoff(*dossier, context.occasion(context.flow(dossier->item.flowId)));
        dossier.save();
    }
    return {};
}

} // namespace oncebook
