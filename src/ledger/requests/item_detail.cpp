#include "ledger/requests/item_detail.h"

#include "core/filter_syntax.h"
#include "core/near_keys.h"
#include "core/period.h"
#include "ledger/context.h"
#include "ledger/requests/summaries.h"
#include "store/incident_rows.h"

namespace oncebook {

namespace {

constexpr int mostRelated = 50;
constexpr size_t mostNear = 6;

std::vector<FoundItem> newestMatching(const Context& context, const QString& filter, int most) {
    return context.search({.q = filter}).page({}, {}, most);
}

void addContent(ItemDetail& detail, Dossier& dossier, const Policy& policy) {
    detail.payload = dossier.body(PayloadRole::Current);
    if (const Payload* pending = dossier.payload(PayloadRole::Pending)) {
        detail.changedPayload = pending->body;
        detail.changedMoney = pending->money;
        detail.differences = differences(detail.payload, pending->body, policy.comparison);
    }
}

} // namespace

ItemDetail GetItem::handle(Context& context) const {
    const Flow& itsFlow = context.flow(flow);
    StoredDossier dossier(context.transaction(), itsFlow.id, keyForLookUp(itsFlow, key, date, context.now()));
    const Item& item = dossier->item;
    if (!item.exists()) {
        throw Failure(Problem::NotFound,
                      Text::tr("The flow %1 has never seen the key “%2”.").arg(itsFlow.name, item.key.text()));
    }

    ItemDetail detail{.view = context.view(*dossier),
                      .history = context.history(item.id),
                      .runUrl = runLink(itsFlow.policy, item.run).toString(QUrl::FullyEncoded),
                      .flow = context.view(itsFlow)};
    for (const Event& event : detail.history) {
        detail.runUrl = event.run == item.run && !event.link.isEmpty() ? event.link : detail.runUrl;
    }
    if (context.seesContent()) {
        addContent(detail, *dossier, itsFlow.policy);
    }
    for (const Incident& incident : incidentsOfItem(context.transaction(), item.id)) {
        detail.incidents.push_back(IncidentView::of(context.shown(incident)));
    }
    for (const FoundItem& other : newestMatching(context, writeTerm(FilterField::Key, item.key.text()), mostRelated)) {
        if (other.item.id != item.id) {
            detail.sameKey.push_back(context.view(other.item));
        }
    }
    if (!item.run.isEmpty()) {
        detail.itemsInRun = context.search({.q = writeTerm(FilterField::Run, item.run)}).count();
    }
    if (const std::optional<TallyRow> tally = batchTally(context.db(), itsFlow.id, item.batch)) {
        detail.batch = batchView(context, *tally);
    }
    return detail;
}

NearMatches FindNearKeys::handle(Context& context) const {
    const Flow& itsFlow = context.flow(item.flow);
    NearMatches matches{.key = keyForLookUp(itsFlow, item.key, item.date, context.now())};
    const QString typed = matches.key.text();
    const QString inFlow = writeTerm(FilterField::Flow, itsFlow.name) + u' ';
    QStringList filters{writeTerm(FilterField::Key, typed)};
    if (const QString core = keyCore(typed); core.size() >= 3) {
        filters << inFlow + writeTerm(FilterField::Text, core);
    }
    filters << inFlow + writeTerm(FilterField::Key, likelyTypos(typed));

    for (const QString& filter : filters) {
        for (const FoundItem& found : newestMatching(context, filter, 200)) {
            const auto isFound = [&found](const ItemView& view) { return view.item.id == found.item.id; };
            if (found.item.flowId == itsFlow.id && found.item.key == matches.key) {
                matches.exact = context.view(found.item);
            } else if (matches.near.size() < mostNear && looksLike(typed, found.item.key.text())
                       && std::ranges::none_of(matches.near, isFound)) {
                matches.near.push_back(context.view(found.item));
            }
        }
    }
    return matches;
}

} // namespace oncebook
