#include "ledger/requests/incident_review.h"

#include "core/decision_rules.h"
#include "core/period.h"
#include "ledger/context.h"
#include "ledger/requests/incidents.h"
#include "store/decision_rows.h"
#include "store/incident_rows.h"

namespace oncebook {

namespace {

QString noteOrNothing(const QString& text) {
    return text.trimmed().isEmpty() ? QString() : checkedNote(text);
}

Money checkedRecovery(const Money& given, const Incident& incident) {
    Money money = given.checked();
    if (money.amount.text().startsWith(u'-')) {
        throw badRequest(Text::tr("The amount recovered cannot be below zero."));
    }
    if (money.currency.isEmpty() && incident.amounts.size() > 1 && !money.amount.isEmpty()) {
        throw badRequest(Text::tr("This incident has several currencies. Say which one was recovered."));
    }
    if (money.currency.isEmpty() && !incident.amounts.empty()) {
        money.currency = incident.amounts.front().currency;
    }
    return money.amount.isEmpty() ? Money() : money;
}

std::vector<SettingChange> reviewChanges(const Incident& before, const Incident& after) {
    const auto cause = [](const Incident& each) {
        return each.causeConfirmed ? QString(nameOf(each.cause)) : QString();
    };
    const auto recovered = [](const Incident& each) {
        return (each.recovered.amount.text() + u' ' + each.recovered.currency).trimmed();
    };
    std::vector<SettingChange> changes{{"owner", before.owner, after.owner},
                                       {"cause", cause(before), cause(after)},
                                       {"fix", before.fix, after.fix},
                                       {"recovered", recovered(before), recovered(after)},
                                       {"status", nameOf(before.status()), nameOf(after.status())}};
    std::erase_if(changes, [](const SettingChange& change) { return change.before == change.after; });
    return changes;
}

} // namespace

IncidentView ReviewIncident::handle(Context& context) const {
    const Incident before = incidentNumbered(context, id);
    DecisionRecord record{.decisionId = checkedLabel(decisionId, "decision_id"),
                          .subject = Subject::Incident,
                          .flow = before.flow,
                          .key = before.key.text(),
                          .action = {Act::Review},
                          .note = noteOrNothing(note),
                          .version = version,
                          .incident = id};
    if (context.madeBefore(record)) {
        return IncidentView::of(before);
    }
    if (version != before.version) {
        throw Failure(
            Problem::Conflict,
            Text::tr("This incident has been reviewed, or has got worse, in the meantime. Nothing was changed."));
    }
    StoredIncident incident(context.transaction(), before);
    incident->owner = checkedLabel(owner.value_or(before.owner), "owner");
    incident->fix = noteOrNothing(fix.value_or(before.fix));
    incident->recovered = recovered ? checkedRecovery(*recovered, before) : before.recovered;
    incident->cause = cause.value_or(before.cause);
    incident->causeConfirmed = before.causeConfirmed || cause.has_value();
    if (status == IncidentStatus::Open) {
        incident->closedAt.reset();
    } else if (status == IncidentStatus::Closed && !before.closedAt) {
        if (before.kind != IncidentKind::Blocked && incident->fix.isEmpty() && record.note.isEmpty()) {
            throw badRequest(Text::tr("Say what was done about it before closing it."));
        }
        incident->closedAt = context.now();
        record.action = {Act::Close};
    }
    record.changes = reviewChanges(before, *incident);
    if (record.changes.empty() && record.note.isEmpty()) {
        return IncidentView::of(before);
    }
    ++incident->version;
    incident.save();
    context.log(record);
    return IncidentView::of(*incident);
}

IncidentView RecordDuplicate::handle(Context& context) const {
    const Flow& itsFlow = context.flow(flow);
    const Item item =
        StoredDossier(context.transaction(), itsFlow.id, keyForLookUp(itsFlow, key, date, context.now()))->item;
    DecisionRecord record{.decisionId = checkedLabel(decisionId, "decision_id"),
                          .subject = Subject::Incident,
                          .flow = itsFlow.name,
                          .key = item.key.text(),
                          .action = {Act::Record},
                          .note = checkedNote(note),
                          .externalId = checkedLabel(externalId, "external_id")};
    StoredIncident incident(context.transaction(), itsFlow.id, effectsTopic(item.key, item.revision));
    if (const std::optional<DecisionRecord> earlier = context.madeBefore(record)) {
        return IncidentView::of(incidentNumbered(context, earlier->incident.value_or(IncidentId{})));
    }
    const QString reporter = checkedLabel(reportedBy, "reported_by");
    if (!incident.exists()) {
        incident->key = item.key;
        incident->revision = item.revision;
        incident->sign = IncidentSign::Reported;
        incident->effects = 2;
        incident->take({.clue = Clue::Reported, .first = reporter.isEmpty() ? context.actor().name : reporter});
    }
    Money worth = money.amount.isEmpty() ? item.money : money.checked();
    worth.currency = worth.currency.isEmpty() ? item.money.currency : worth.currency;
    incident.occur(IncidentKind::Escaped, context.now());
    incident.include({.item = item.id, .firstAt = context.now(), .refusals = item.duplicates, .money = worth});
    record.incident = incident->id;
    if (!reporter.isEmpty()) {
        record.changes = {{.name = "reported_by", .after = reporter}};
    }
    context.log(record);
    return IncidentView::of(*incident);
}

FlowList PauseIncidentFlows::handle(Context& context) const {
    const Incident incident = incidentNumbered(context, id);
    FlowList paused;
    for (const QString& name : QStringList{incident.flow} + incident.diagnosis.flows) {
        paused.flows.push_back(
            PauseFlow{.name = name, .note = "incident=" + QString::number(static_cast<qint64>(id))}.handle(context));
    }
    return paused;
}

} // namespace oncebook
