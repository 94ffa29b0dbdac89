#include "ledger/requests/lists.h"

#include "core/period.h"
#include "core/row_identity.h"
#include "ledger/requests/each_of.h"
#include "store/counter_rows.h"

#include <set>

namespace oncebook {

namespace {

class ListFilter {
public:
    ListFilter(const FilterList& request, Context& context)
        : m_request(request), m_context(context), m_flow(context.flow(request.flow)),
          m_counters(readCounters(context.db(), m_flow.id)),
          m_isOrdered(request.keep == Keep::Higher || request.keep == Keep::Later), m_markBefore(mark()) {
        if (m_isOrdered == request.by.isEmpty()) {
            throw badRequest(Text::tr("“by” names the field to compare, and goes with keep=higher or keep=later."));
        }
        if (!request.except.isEmpty() && !request.fields.isEmpty()) {
            throw badRequest(Text::tr("Give “fields” or “except”, not both."));
        }
    }

    FilteredRow judge(const JsonText& item) {
        const JsonDocument document(item.isEmpty() ? "null" : item.bytes());
        const Json& row = document.root();
        if (m_request.keep == Keep::Distinct) {
            return m_seen.insert(rowDigest(row, m_request.fields, m_request.except)).second
                       ? FilteredRow{.item = item}
                       : FilteredRow{.dropped = Dropped::Repeated};
        }
        const Key key = rowKey(row, m_request.fields, m_request.except);
        if (!m_seen.insert(key.text()).second) {
            return {.key = key, .dropped = Dropped::Repeated};
        }

        Work work = m_request.work;
        // A field that is left out of the key must not come back as a changed payload.
        work.payload = m_request.except.isEmpty() || !isKnown(key) ? item : JsonText();
        // A row that was kept once stays a claim like any other, so a failed one comes through again.
        if (m_isOrdered && !advanceMark(row) && !isKnown(key)) {
            return {.key = key, .dropped = Dropped::NotNewer};
        }
        if (m_request.markSeen) {
            return {.key = key, .dropped = markSeen(key, work) ? Dropped::MarkedSeen : Dropped::Known};
        }
        const ClaimResult claim =
            ClaimKey{.flow = m_flow.name, .key = key, .work = work, .date = m_request.date}.handle(m_context);
        return {
            .key = key, .ticket = claim.ticket, .outcome = claim.outcome, .item = claim.proceed ? item : JsonText()};
    }

    void saveMark() const {
        if (m_isOrdered) {
            writeCounters(m_context.db(), m_counters);
        }
    }

private:
    Amount& mark() { return m_request.keep == Keep::Later ? m_counters.latest : m_counters.highest; }

    /// Returns whether the row is beyond all that came before this input.
    bool advanceMark(const Json& row) {
        const QString value = keyPartAt(row, m_request.by);
        const Amount place = m_request.keep == Keep::Later ? placeOfTime(value) : placeOfNumber(value);
        if (mark().isEmpty() || place.compare(mark()) > 0) {
            mark() = place;
        }
        return m_markBefore.isEmpty() || place.compare(m_markBefore) > 0;
    }

    [[nodiscard]] StoredDossier dossierOf(const Key& key) const {
        return {m_context.transaction(), m_flow.id, keyForClaim(m_flow, key, m_request.date, m_context.now())};
    }
    [[nodiscard]] bool isKnown(const Key& key) const { return dossierOf(key)->item.exists(); }

    [[nodiscard]] bool markSeen(const Key& key, const Work& work) const {
        StoredDossier dossier = dossierOf(key);
        const bool isNew = applyMarkSeen(*dossier, checkedWork(work), m_context.occasion(m_flow));
        dossier.save();
        return isNew;
    }

    const FilterList& m_request;
    Context& m_context;
    const Flow& m_flow;
    FlowCounters m_counters;
    bool m_isOrdered;
    Amount m_markBefore;
    std::set<QString> m_seen;
};

} // namespace

FilteredList FilterList::handle(Context& context) const {
    ListFilter filter(*this, context);
    FilteredList list;
    Results<FilteredRow> rows = eachOf("items", items, [&filter](const JsonText& item) { return filter.judge(item); });
    for (qint64 index = 0; FilteredRow& row : rows.results) {
        row.index = index++;
        (row.dropped || (row.outcome && !row.ticket) ? list.dropped : list.kept).push_back(std::move(row));
    }
    filter.saveMark();
    // The same file again may hold rows that failed, and another file rows that are done, so this decides nothing.
    if (!fileHash.trimmed().isEmpty()) {
        list.fileFirstSeen =
            noteFile(context.db(), context.flow(flow).id, checkedLabel(fileHash, "file_hash").toLower(), context.now());
    }
    return list;
}

KeysExist::Result KeysExist::handle(Context& context) const {
    const Flow& itsFlow = context.flow(flow);
    return eachOf("keys", keys, [&](const Key& key) {
        const Item item =
            StoredDossier(context.transaction(), itsFlow.id, keyForLookUp(itsFlow, key, date, context.now()))->item;
        return KeyStanding{.key = item.key,
                           .exists = item.exists(),
                           .state = item.exists() ? std::optional(item.state) : std::nullopt};
    });
}

} // namespace oncebook
