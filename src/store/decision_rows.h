#pragma once

#include "core/records.h"
#include "store/connection.h"

namespace oncebook {

void appendDecision(Connection& db, const DecisionRecord& record);
std::optional<DecisionRecord> findDecision(Connection& db, const QString& decisionId);
std::optional<DecisionRecord> decisionNumbered(Connection& db, qint64 id);

struct DecisionQuery {
    std::optional<Subject> subject;
    QString flow;
    QString text; ///< in the key, the person, the note or the reference
    std::optional<IncidentId> incident;
    QStringList flows; ///< only about these, unless it is empty
    std::optional<qint64> before;
    int most = 0;
};

/// Newest first.
std::vector<DecisionRecord> readDecisions(Connection& db, const DecisionQuery& query);

} // namespace oncebook
