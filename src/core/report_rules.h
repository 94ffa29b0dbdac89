#pragma once

#include "core/dossier.h"

namespace oncebook {

struct Report {
    ReportResult result = ReportResult::Unknown;
    QString run;
    QString externalId;
    JsonText data;
    QString error;
    bool retryable = true;
    /// When the ledger itself sent the work: what the target did.
    std::optional<Answer> answer;
    std::optional<int> code;
};

ReportOutcome applyReport(Dossier& dossier, const Ticket& ticket, const Report& report, const Occasion& occasion);

} // namespace oncebook
