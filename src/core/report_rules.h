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
    /// How long the ledger's own retry must wait at least. None if it should make no retry.
    std::optional<Duration> retryAfter = Duration();
    QString link;
};

ReportOutcome applyReport(Dossier& dossier, const Ticket& ticket, const Report& report, const Occasion& occasion);

} // namespace oncebook
