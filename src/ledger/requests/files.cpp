#include "ledger/requests/files.h"

#include "core/filter_syntax.h"
#include "core/limits.h"
#include "ledger/requests/claims.h"
#include "ledger/requests/each_of.h"

namespace oncebook {

namespace {

constexpr int keysChecked = 300;
/// A page ends early rather than hold more than this of payloads.
constexpr qsizetype bytesPerPage = qsizetype{16} * 1024 * 1024;

/// Rows may come from outside, and not only from a file that this process has read.
ImportedItem checkedRow(ImportedItem row) {
    constexpr int mostAttempts = 1000;
    if (row.attempts > mostAttempts || row.state == ImportedAs::LeftOut) {
        throw badRequest(Text::tr("Row %1 cannot be imported as it is.").arg(row.row));
    }
    row.work = checkedWork(row.work);
    row.externalId = checkedLabel(row.externalId, "external_id");
    row.error = row.error.right(limits::errorLength);
    return row;
}

ImportOutcome importInto(const Context& context, StoredDossier& dossier, const ImportedItem& row, const Proof& proof) {
    // Otherwise the same file again would undo a person's correction of it.
    const auto isFromThisFile = [&proof](const Event& event) {
        return event.proof && event.proof->sha256 == proof.sha256;
    };
    if (dossier->item.touched && std::ranges::any_of(readHistory(context.db(), dossier->item.id), isFromThisFile)) {
        return ImportOutcome::Unchanged;
    }
    return applyImport(*dossier, context.actor().hasStoreOpen ? row : checkedRow(row), proof.checked(),
                       context.occasion(context.flow(dossier->item.flowId)));
}

} // namespace

ImportItems::Result ImportItems::handle(Context& context) const {
    checkBatchSize(items.size());
    Result counts;
    for (const ImportedItem& row : items) {
        StoredDossier dossier(context.transaction(), context.flow(row.flow).id, row.key);
        ++counts[importInto(context, dossier, row, proof)];
        dossier.save();
    }
    if (logsImport && counts[ImportOutcome::Unchanged] < counts.total()) {
        context.log({.subject = Subject::Flow,
                     .flow = context.flow(items.front().flow).name,
                     .action = {Act::Import},
                     .proof = proof});
    }
    return counts;
}

PreviewImport::Result PreviewImport::handle(Context& context) const {
    checkBatchSize(items.size());
    Result counts;
    for (const ImportedItem& row : items) {
        StoredDossier dossier(context.transaction(), context.flow(row.flow).id, row.key);
        ++counts[importInto(context, dossier, row, proof)];
    }
    return counts;
}

ScanItems::Result ScanItems::handle(Context& context) const {
    Result page;
    page.reserve(pageSize);
    qsizetype bytes = 0;
    const bool showsContent = withContent && context.seesContent();
    context.search(filter).scan(after, pageSize, showsContent, [&](ItemSearch::Scanned found) {
        bytes += found.payload.bytes().size() + found.data.bytes().size();
        page.push_back(
            {.view = context.view(found.item), .payload = std::move(found.payload), .effectSince = found.effectSince});
        page.back().view.data = std::move(found.data);
        return bytes < bytesPerPage;
    });
    return page;
}

DecideEach::Result DecideEach::handle(Context& context) const {
    return eachOf("decisions", decisions, [&context](const Decide& each) { return each.handle(context).outcome; });
}

KeyWarnings CheckFlowKeys::handle(Context& context) const {
    const Flow& flow = context.flow(name);
    QStringList keys;
    for (const FoundItem& found :
         context.search({.q = writeTerm(FilterField::Flow, flow.name)}).page({}, {}, keysChecked)) {
        keys << found.item.key.text();
    }
    // A sender's event id is random, and still the same on every delivery.
    return {flow.policy.keysAreEventIds() ? std::vector<KeyTrait>() : traitsOf(keys)};
}

} // namespace oncebook
