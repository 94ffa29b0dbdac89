#pragma once

#include "exchange/mapped_sheet.h"
#include "exchange/table_writer.h"
#include "ledger/ledger.h"
#include "ledger/requests/incidents.h"
#include "ledger/views.h"

namespace oncebook {

enum class ExportSubject { Items, Decisions, Incidents };
constexpr auto namesOf(ExportSubject) {
    return names("items", "decisions", "incidents");
}

struct ExportOptions {
    ExportSubject subject = ExportSubject::Items;
    FilterText filter; ///< for decisions, the text to search for
    ListIncidents incidents;
    ExportTarget target;
    Progress progress;
};

/// Returns the number of rows.
qint64 runExport(Ledger& ledger, const ExportOptions& options);

} // namespace oncebook
