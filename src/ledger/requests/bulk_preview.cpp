#include "ledger/requests/bulks.h"

#include "core/allowed_actions.h"
#include "core/limits.h"
#include "core/wording.h"
#include "ledger/context.h"
#include "store/bulk_rows.h"

namespace oncebook {

struct BulkSurvey {
    BulkPreview preview;
    std::vector<BulkMember> members;
};

namespace {

void countDestination(BulkPreview& preview, const Flow& flow) {
    auto destination = std::ranges::find(preview.destinations, flow.name, &BulkDestination::flow);
    if (destination == preview.destinations.end()) {
        const Target& target = flow.policy.target;
        destination = preview.destinations.insert(destination, {.flow = flow.name,
                                                                .mode = target.exists() ? target.mode : std::nullopt,
                                                                .target = destinationText(target)});
    }
    ++destination->count;
}

void countLeftOut(BulkPreview& preview, DecisionOutcome reason) {
    auto group = std::ranges::find(preview.leftOut, reason, &LeftOut::reason);
    if (group == preview.leftOut.end()) {
        group = preview.leftOut.insert(group, {.reason = reason});
    }
    ++group->count;
}

} // namespace

void PreviewBulk::survey(Context& context) {
    if (!items && filter.q.trimmed().isEmpty()) {
        throw badRequest(Text::tr("A bulk decision needs a filter or a list of items."));
    }
    surveyed = std::make_shared<BulkSurvey>();
    const auto include = [&](const Item& item, qint64 seenVersion) {
        if (std::ssize(surveyed->members) >= limits::bulkSize) {
            throw Failure(Problem::TooLarge,
                          Text::tr("More than %1 items match. Narrow the filter.").arg(limits::bulkSize));
        }
        const Flow& flow = context.flow(item.flowId);
        std::optional<DecisionOutcome> refusal = whyNotInBulk(action, item, flow, context.actor(), context.now());
        if (!refusal && seenVersion != item.version) {
            refusal = DecisionOutcome::Stale;
        }
        if (!refusal && action == Action::Rerun && needsPayloadInBulk(flow.policy.target)
            && readCurrentPayload(context.db(), item.id).isEmpty()) {
            refusal = DecisionOutcome::NoPayload;
        }
        surveyed->members.push_back({.item = item.id, .version = item.version, .leftOutFor = refusal});
        if (refusal) {
            countLeftOut(surveyed->preview, *refusal);
        } else {
            ++surveyed->preview.count;
            addTo(surveyed->preview.amounts, item.money);
            countDestination(surveyed->preview, flow);
        }
    };
    if (!items) {
        context.search(filter).forEach([&](const Item& item) { include(item, item.version); });
        return;
    }
    checkBatchSize(items->size());
    std::map<ItemId, qint64> versions;
    std::vector<ItemId> ids;
    for (const SeenItem& seen : *items) {
        versions[seen.id] = seen.version;
        ids.push_back(seen.id);
    }
    for (const FoundItem& found : context.search({}).reread(ids, {})) {
        include(found.item, versions.at(found.item.id));
    }
}

BulkPreview PreviewBulk::handle(Context& context) const {
    const BulkRecord bulk{.action = action,
                          .filter = items ? QString() : filter.q,
                          .actor = context.actor().name,
                          .role = context.actor().role,
                          .createdAt = context.now(),
                          .perMinute = defaultSendsPerMinute};
    BulkPreview preview = surveyed->preview;
    preview.id = insertBulk(context.db(), bulk, surveyed->members);
    return preview;
}

} // namespace oncebook
