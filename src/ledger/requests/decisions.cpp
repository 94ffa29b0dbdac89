#include "ledger/requests/decisions.h"

#include "core/period.h"
#include "core/wording.h"
#include "ledger/context.h"
#include "store/decision_rows.h"

namespace oncebook {

namespace {
std::optional<Proof> checkedProof(const std::optional<Proof>& proof) {
    return proof ? std::optional(proof->checked()) : std::nullopt;
}

bool isSameDecision(const DecisionRecord& a, const DecisionRecord& b) {
    const auto essence = [](const DecisionRecord& each) {
        return std::tie(each.actor, each.flow, each.key, each.action, each.version, each.note, each.externalId,
                        each.assignee);
    };
    return essence(a) == essence(b);
}
} // namespace

DecisionResult Decide::handle(Context& context) const {
    const Flow& itsFlow = context.flow(flow);
    const Decision checked{.action = decision.action,
                           .version = decision.version,
                           .note = checkedNote(decision.note),
                           .externalId = checkedLabel(decision.externalId, "external_id"),
                           .assignee = checkedLabel(decision.assignee, "assignee"),
                           .proof = checkedProof(decision.proof),
                           .isThereTwice = decision.isThereTwice};
    StoredDossier dossier(context.transaction(), itsFlow.id, keyForLookUp(itsFlow, key, date, context.now()));
    const Item& item = dossier->item;
    DecisionRecord record{.decisionId = checkedLabel(decisionId, "decision_id"),
                          .actor = context.actor().name,
                          .flow = itsFlow.name,
                          .key = item.key.text(),
                          .action = {checked.action},
                          .note = checked.note,
                          .version = checked.version,
                          .externalId = checked.externalId,
                          .assignee = checked.assignee,
                          .bulk = bulk,
                          .proof = checked.proof};
    if (record.decisionId.isEmpty()) {
        form::refuseMissing("decision_id");
    }
    const auto state = [&item] { return item.exists() ? std::optional(item.state) : std::nullopt; };

    DecisionResult result;
    const std::optional<DecisionRecord> earlier = findDecision(context.db(), record.decisionId);
    if (earlier && isSameDecision(*earlier, record)) {
        result = {.outcome = earlier->outcome, .replayed = true};
    } else {
        record.stateBefore = state();
        record.outcome = earlier ? DecisionOutcome::IdReused
                                 : applyDecision(*dossier, checked, itsFlow, context.actor(), context.now());
        record.stateAfter = state();
        dossier.save();
        context.log(record);
        result.outcome = record.outcome;
    }
    if (!result.applied()) {
        result.detail =
            item.exists() ? refusalText(result.outcome, item, context.now()) : outcomeText(result.outcome) + u'.';
    }
    if (item.exists()) {
        result.item = context.view(*dossier);
    }
    return result;
}

DecisionPage ListDecisions::handle(Context& context) const {
    const DecisionQuery query{.subject = subject,
                              .flow = flow.isEmpty() ? QString() : context.flow(flow).name,
                              .text = text.trimmed(),
                              .flows = context.actor().flows,
                              .before = cursor,
                              .most = checkedPageSize(limit) + 1};
    DecisionPage page{.decisions = readDecisions(context.db(), query)};
    if (std::ssize(page.decisions) > limit) {
        page.decisions.pop_back();
        page.nextCursor = page.decisions.back().id;
    }
    if (!context.seesContent()) {
        for (DecisionRecord& record : page.decisions) {
            std::erase_if(record.changes, [](const SettingChange& change) { return leadsOutside(change.name); });
        }
    }
    return page;
}

} // namespace oncebook
