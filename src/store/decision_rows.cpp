#include "store/decision_rows.h"

#include "store/table.h"

namespace oncebook {

namespace {
struct DecisionShape : DecisionRecord {
    using Row = DecisionRecord;
    static constexpr const char* name = "decisions";
};
using DecisionTable = Table<DecisionShape>;
} // namespace

void appendDecision(Connection& db, const DecisionRecord& record) {
    DecisionTable::insert(db, record);
}

std::optional<DecisionRecord> findDecision(Connection& db, const QString& decisionId) {
    return DecisionTable::find(db, {"WHERE decision_id = ? AND outcome <> 'decision_id_reused'", decisionId});
}

std::optional<DecisionRecord> decisionNumbered(Connection& db, qint64 id) {
    return DecisionTable::find(db, {"WHERE id = ?", id});
}

std::vector<DecisionRecord> readDecisions(Connection& db, const DecisionQuery& query) {
    Sql where("WHERE id < ?", query.before.value_or(std::numeric_limits<qint64>::max()));
    if (query.subject) {
        where += {" AND subject = ?", query.subject};
    }
    if (!query.flow.isEmpty()) {
        where += {" AND flow = ?", query.flow};
    }
    if (!query.flows.isEmpty()) {
        where += " AND flow IN " + Sql::list(query.flows);
    }
    if (query.incident) {
        where += {" AND incident = ?", query.incident};
    }
    if (!query.text.isEmpty()) {
        where += {" AND has_text(?, key, flow, actor, note, external_id)", folded(query.text)};
    }
    return DecisionTable::select(db, where + Sql(" ORDER BY id DESC LIMIT ?", query.most));
}

} // namespace oncebook
