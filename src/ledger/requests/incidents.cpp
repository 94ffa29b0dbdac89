#include "ledger/requests/incidents.h"

#include "core/diagnosis.h"
#include "ledger/context.h"
#include "store/decision_rows.h"
#include "store/incident_rows.h"

namespace oncebook {

namespace {

constexpr int keysListed = 50;

/// A report says how an attempt ended, and its grant where it came from.
IncidentSide sideOf(const Key& key, const Event& event, const std::vector<Event>& history) {
    IncidentSide side{key, event};
    for (const Event& other : history) {
        const bool isOfThisAttempt = event.attempt && other.attempt == event.attempt;
        if (isOfThisAttempt && side.event.source.isEmpty()) {
            side.event.source = other.source;
        }
        if (isOfThisAttempt && event.kind == EventKind::Granted && side.event.externalId.isEmpty()) {
            side.event.externalId = other.externalId;
        }
    }
    return side;
}

void compareAttempts(const Context& context, IncidentDetail& detail) {
    StoredDossier dossier(context.transaction(), detail.incident.flowId, detail.incident.key);
    detail.history = context.history(dossier->item.id);
    const auto [first, second] = bothAttempts(detail.incident, detail.history);
    for (const auto& [event, side] : {std::pair{first, &detail.first}, {second, &detail.second}}) {
        if (event != nullptr) {
            *side = sideOf(dossier->item.key, *event, detail.history);
        }
    }
    const auto other = std::find_if(dossier->payloads.rbegin(), dossier->payloads.rend(), [](const Payload& each) {
        return each.role == PayloadRole::Pending || each.role == PayloadRole::Ignored || each.revision.has_value();
    });
    if (other != dossier->payloads.rend()) {
        const JsonText current = dossier->body(PayloadRole::Current);
        detail.differences =
            other->revision ? differences(other->body, current, {}) : differences(current, other->body, {});
    }
}

void compareTwins(const Context& context, IncidentDetail& detail) {
    std::vector<JsonText> payloads;
    const Diagnosis& found = detail.incident.diagnosis;
    for (const auto& [key, side] : {std::pair{found.first, &detail.first}, {found.second, &detail.second}}) {
        StoredDossier dossier(context.transaction(), detail.incident.flowId, Key::trusted(key));
        const std::vector<Event> history = context.history(dossier->item.id);
        if (const auto grant = std::ranges::find(history, EventKind::Granted, &Event::kind); grant != history.end()) {
            *side = sideOf(dossier->item.key, *grant, history);
        }
        detail.history.append_range(history);
        payloads.push_back(dossier->body(PayloadRole::Current));
    }
    std::ranges::stable_sort(detail.history, {}, &Event::at);
    detail.differences = differences(payloads.front(), payloads.back(), {});
}

} // namespace

Incident incidentNumbered(const Context& context, IncidentId id) {
    const std::optional<Incident> incident = findIncident(context.transaction(), id);
    if (!incident) {
        throw Failure(Problem::NotFound, Text::tr("There is no incident %1.").arg(static_cast<qint64>(id)));
    }
    return context.shown(*incident);
}

IncidentPage ListIncidents::handle(Context& context) const {
    IncidentQuery query{context.inFlows("flow_id", flow), kind, cause, status, owner.trimmed()};
    if (!from.isEmpty()) {
        query.from = spanNamed(from, context.now(), zoneNamed(zone)).from;
    }
    if (!to.isEmpty()) {
        query.until = spanNamed(to, context.now(), zoneNamed(zone)).until;
    }
    IncidentPage page{.owners = incidentOwners(context.db(), context.inFlows("flow_id"))};
    for (const Incident& each : readIncidents(context.transaction(), query, cursor, checkedPageSize(limit) + 1)) {
        if (std::ssize(page.incidents) < limit) {
            page.incidents.push_back(IncidentView::of(context.shown(each)));
        } else {
            page.nextCursor = cursorOf(page.incidents.back());
        }
    }
    return page;
}

IncidentDetail GetIncident::handle(Context& context) const {
    IncidentDetail detail{.incident = IncidentView::of(incidentNumbered(context, id)),
                          .decisions = readDecisions(context.db(), {.incident = id, .most = 200})};
    (detail.incident.sign == IncidentSign::SamePayload ? compareTwins : compareAttempts)(context, detail);
    if (!context.seesContent()) {
        detail.differences.clear();
    }
    for (const IncidentMember& member : readMembers(context.db(), id, keysListed)) {
        if (const Key key = StoredDossier(context.transaction(), member.item)->item.key; !key.isEmpty()) {
            detail.keys.push_back(key);
        }
    }
    return detail;
}

} // namespace oncebook
