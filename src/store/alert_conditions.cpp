#include "store/alert_conditions.h"

#include "core/alert_wording.h"
#include "core/console_link.h"
#include "core/filter_syntax.h"
#include "core/retry_rules.h"
#include "store/counter_rows.h"
#include "store/decision_rows.h"

namespace oncebook {

namespace {

using LinkPlace = ConsoleLink::Place;

/// Work that somebody holds or has judged needs no telling.
std::pair<Status, Sql> itemsBehind(AlertKind kind, const Flow& flow, Instant now) {
    if (kind == AlertKind::Stuck) {
        return {Status::Stuck, {"state = 'processing' AND waiting_since <= ?", now}};
    }
    if (kind == AlertKind::NeedsReview) {
        return {Status::NeedsReview, "state = 'needs_review' AND holder IS NULL AND send_at IS NULL"};
    }
    const Sql failed(
        "state = 'failed' AND send_at IS NULL AND (touched = 0 OR retryable = 1 OR updated_by = claimed_by)");
    return {Status::Failed, retriesByItself(flow.policy)
                                ? failed
                                : failed + Sql(" AND (retryable = 0 OR attempts >= ?)", flow.policy.maxAttempts)};
}

void countBehind(Connection& db, Condition& condition, const std::string& time, const Sql& from, Instant known) {
    Rows rows = db.query(Sql("SELECT count(*), count(*) FILTER (WHERE " + time + " > ?), min(" + time
                                 + ") FILTER (WHERE " + time + " > ?)",
                             known, known)
                         + from);
    rows.next();
    rows.read(condition.facts.items, condition.fresh, condition.freshSince);
    condition.counted = true;
}

std::optional<Condition> ofItems(const Transaction& transaction, const Flow& flow, AlertKind kind, Instant known,
                                 bool recount) {
    const auto [status, which] = itemsBehind(kind, flow, transaction.now);
    const Sql from =
        Sql(" FROM items INDEXED BY items_waiting WHERE state <> 'done' AND flow_id = ? AND ", flow.id) + which;
    Rows newest = transaction.db.query("SELECT id, key, run, assignee, waiting_since" + from
                                       + " ORDER BY waiting_since DESC LIMIT 1");
    if (!newest.next()) {
        return std::nullopt;
    }
    Condition condition;
    const auto id = newest.take<qint64>();
    newest.read(condition.facts.key, condition.facts.run, condition.facts.owner, condition.facts.newestAt);
    if (recount || condition.facts.newestAt > known) {
        countBehind(transaction.db, condition, "waiting_since", from, known);
    }
    // By its number, so that the link gives away no key.
    const QString term =
        condition.facts.items == 1 ? writeTerm(FilterField::Id, QString::number(id)) : writeTerm(status);
    condition.facts.link = ConsoleLink{LinkPlace::Items, term + u' ' + writeTerm(FilterField::Flow, flow.name)}.text();
    return condition;
}

std::optional<Condition> ofIncidents(const Transaction& transaction, const Flow& flow, AlertKind kind, Instant known) {
    const Sql from(std::string(" FROM incidents INDEXED BY incidents_open WHERE closed_at IS NULL AND flow_id = ? AND ")
                       + (kind == AlertKind::Escaped ? "kind = 'escaped'"
                                                     : "kind = 'blocked' AND cause = 'loop' AND sign <> 'rolled_up'"),
                   flow.id);
    const std::string time = "grew_at";
    Rows newest = transaction.db.query("SELECT id, key, owner, " + time + from + " ORDER BY 4 DESC LIMIT 1");
    if (!newest.next()) {
        return std::nullopt;
    }
    Condition condition{
        .facts = {.severity = Severity::Critical,
                  .link = ConsoleLink{LinkPlace::Incident, QString::number(newest.take<qint64>())}.text()}};
    newest.read(condition.facts.key, condition.facts.owner, condition.facts.newestAt);
    condition.facts.run = transaction.db.value<QString>("SELECT run FROM items WHERE key = ? AND flow_id = ?",
                                                        condition.facts.key, flow.id);
    countBehind(transaction.db, condition, time, from, known);
    return condition;
}

std::optional<Condition> ofFlow(const Transaction& transaction, const Flow& flow, AlertKind kind, Instant known) {
    std::optional<Instant> since;
    if (kind == AlertKind::Missing) {
        since = missedDeadline(transaction.db, flow, transaction.now);
    } else if (flow.paused) {
        since = transaction.db.value<std::optional<Instant>>(
            "SELECT at FROM decisions WHERE actor = ? AND id = (SELECT max(id) FROM decisions INDEXED BY "
            "decisions_of_flows WHERE subject = 'flow' AND flow = ? AND action = 'pause')",
            QString(ledgerActor), flow.name);
    }
    if (!since) {
        return std::nullopt;
    }
    return Condition{.facts = {.severity = Severity::Critical,
                               .link = ConsoleLink{LinkPlace::Flow, flow.name}.text(),
                               .newestAt = *since},
                     .fresh = *since > known ? 1 : 0};
}

} // namespace

std::optional<Condition> findCondition(const Transaction& transaction, const Flow& flow, AlertKind kind, Instant known,
                                       bool recount) {
    std::optional<Condition> found;
    if (kind == AlertKind::Missing || kind == AlertKind::PausedItself) {
        found = ofFlow(transaction, flow, kind, known);
    } else if (kind == AlertKind::Escaped || kind == AlertKind::Loop) {
        found = ofIncidents(transaction, flow, kind, known);
    } else {
        found = ofItems(transaction, flow, kind, known, recount);
    }
    if (found) {
        AlertFacts& facts = found->facts;
        facts.kind = kind;
        facts.flow = flow.name;
        facts.owner = facts.owner.isEmpty() ? flow.policy.owner : facts.owner;
        facts.key = flow.policy.masksKeys && !facts.key.isEmpty() ? maskedKey(facts.key) : facts.key;
    }
    return found;
}

} // namespace oncebook
