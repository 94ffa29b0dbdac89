#pragma once

#include "exchange/mapped_sheet.h"
#include "ledger/ledger.h"
#include "ledger/views.h"

namespace oncebook {

struct ImportOptions {
    QString path;
    Mapping mapping;
    QString flow; ///< may be empty if the file has a column for it
    bool skipsBadRows = false;
    Progress progress;
};

struct ImportReport {
    CountsBy<ImportedAs> rows;
    CountsBy<ImportOutcome> outcomes;
    BadRows badRows;

    static void form(auto& self, auto&& field) {
        field("rows", self.rows);
        CountsBy<ImportOutcome>::form(self.outcomes, field);
        field("bad_rows", self.badRows);
    }
};

/// Changes nothing.
ImportReport previewImport(Ledger& ledger, const ImportOptions& options);
/// Checks every row before it applies any. If it is interrupted, running it again finishes it.
ImportReport runImport(Ledger& ledger, const ImportOptions& options);

} // namespace oncebook
