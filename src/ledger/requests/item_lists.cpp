#include "ledger/requests/item_lists.h"

#include "core/payload_fields.h"
#include "ledger/context.h"

namespace oncebook {

namespace {

constexpr qsizetype cellLength = 500;
constexpr int mostCauses = 100;

ItemRow rowFor(const Context& context, const FoundItem& found, const QStringList& fields) {
    ItemRow row{.view = context.view(found.item), .cursor = found.cursor};
    const JsonText payload =
        fields.isEmpty() || !context.seesContent() ? JsonText() : readCurrentPayload(context.db(), found.item.id);
    if (!payload.isEmpty()) {
        const JsonDocument document(payload.bytes());
        for (const QString& path : fields) {
            row.fields[path] = shortened(fieldValues(document.root(), path).join(", "), cellLength);
        }
    }
    return row;
}

} // namespace

ItemPage ListItems::handle(Context& context) const {
    ItemPage page;
    for (const FoundItem& found :
         context.search(query.filter).page({query.sort, query.descending}, cursor, checkedPageSize(limit) + 1)) {
        if (std::ssize(page.items) < limit) {
            page.items.push_back(rowFor(context, found, query.fields));
        } else {
            page.nextCursor = page.items.back().cursor;
        }
    }
    return page;
}

RereadResult RereadItems::handle(Context& context) const {
    checkBatchSize(ids.size());
    RereadResult result;
    for (const FoundItem& found : context.search(query.filter).reread(ids, {query.sort, query.descending})) {
        (found.matches ? result.matching : result.noLongerMatching).push_back(rowFor(context, found, query.fields));
    }
    return result;
}

ItemCount CountItems::handle(Context& context) const {
    return {context.search(filter).count()};
}

CauseList GroupByCause::handle(Context& context) const {
    FilterText open = filter;
    // Done items have no error, and there may be millions of them.
    open.q += " state:open,dismissed";
    CauseList list;
    for (const ItemSearch::CauseCount& each : context.search(open).causes(mostCauses)) {
        list.causes.push_back({each.cause, each.items});
    }
    return list;
}

} // namespace oncebook
