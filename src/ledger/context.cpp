#include "ledger/context.h"

#include "core/limits.h"
#include "core/wording.h"
#include "store/decision_rows.h"

namespace oncebook {

const Flow& Context::flow(const QString& name) const {
    if (!m_actor.flows.isEmpty() && m_transaction.flows.find(db(), name) == nullptr) {
        throw outOfReach();
    }
    return reached(m_transaction.flows.named(db(), name));
}

const Flow& Context::reached(const Flow& flow) const {
    if (!m_actor.reaches(flow.name)) {
        throw outOfReach();
    }
    return flow; // NOLINT(bugprone-return-const-ref-from-parameter): it is one of the transaction's own
}

Failure Context::outOfReach() const {
    return {Problem::Forbidden, Text::tr("This token is limited to: %1.").arg(m_actor.flows.join(", "))};
}

ItemView Context::view(const Item& item) const {
    const Flow& itsFlow = flow(item.flowId);
    ItemView view{.item = item,
                  .flow = itsFlow.name,
                  .stuck = item.isStuck(now()),
                  .overdue = item.isOverdue(itsFlow.policy, now())};
    if (!seesOutcomes()) {
        view.item.error.clear();
    }
    return view;
}

ItemView Context::view(const Dossier& dossier) const {
    ItemView shown = view(dossier.item);
    if (seesOutcomes()) {
        shown.data = dossier.body(PayloadRole::Result);
    }
    return shown;
}

FlowView Context::view(const Flow& flow) const {
    FlowView shown = FlowView::of(flow);
    if (!seesContent()) {
        std::erase_if(shown.settings, [](const auto& setting) { return leadsOutside(setting.first); });
    }
    return shown;
}

Incident Context::shown(Incident incident) const {
    static_cast<void>(flow(incident.flowId));
    incident.diagnosis.flows.removeIf([this](const QString& other) { return !m_actor.reaches(other); });
    // A record that is not a part of the key was read from a payload.
    if (incident.diagnosis.clue == Clue::RecordLimit && !seesContent()
        && !incident.key.text().contains(incident.diagnosis.first)) {
        incident.diagnosis.first = "…";
    }
    return incident;
}

std::vector<Event> Context::history(ItemId item) const {
    std::vector<Event> events = readHistory(db(), item);
    if (!seesContent()) {
        for (Event& event : events) {
            event.error.clear();
            event.fields.clear();
        }
    }
    return events;
}

ItemSearch Context::search(const FilterText& filter) const {
    Filter parsed = parseFilter(filter.q, now(), zoneNamed(filter.zone));
    if (!m_actor.flows.isEmpty()) {
        FilterTerm& reach = parsed.terms.emplace_back(FilterTerm{.field = FilterField::Flow});
        for (const QString& name : m_actor.flows) {
            reach.values.emplace_back(TextMatch{name});
        }
    }
    return {m_transaction, std::move(parsed), seesContent()};
}

Sql Context::inFlows(const std::string& column, const QString& name) const {
    if (!name.isEmpty()) {
        return {column + " = ?", flow(name).id};
    }
    return m_actor.flows.isEmpty()
               ? "TRUE"
               : column + " IN (SELECT id FROM flows WHERE name IN " + Sql::list(m_actor.flows) + ")";
}

std::optional<DecisionRecord> Context::madeBefore(const DecisionRecord& record) const {
    if (record.decisionId.isEmpty()) {
        form::refuseMissing("decision_id");
    }
    const std::optional<DecisionRecord> earlier = findDecision(db(), record.decisionId);
    if (earlier
        && (earlier->actor != m_actor.name || earlier->subject != record.subject || earlier->note != record.note
            || earlier->version != record.version || earlier->flow != record.flow
            || (record.incident ? earlier->incident != record.incident : earlier->key != record.key))) {
        throw Failure(Problem::Conflict, outcomeText(DecisionOutcome::IdReused) + u'.');
    }
    return earlier;
}

void Context::log(DecisionRecord record) const {
    record.at = now();
    record.actor = m_actor.name;
    appendDecision(db(), record);
}

void checkBatchSize(size_t size) {
    if (std::cmp_greater(size, limits::batchSize)) {
        throw Failure(Problem::TooLarge,
                      Text::tr("This batch has %1 entries, and the limit is %2.").arg(size).arg(limits::batchSize));
    }
}

int checkedPageSize(int limit, const char* field) {
    if (limit < 1 || limit > limits::pageSize) {
        throw badRequest(Text::tr("This must be a whole number from %1 to %2.").arg(1).arg(limits::pageSize)).at(field);
    }
    return limit;
}

} // namespace oncebook
