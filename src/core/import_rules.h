#pragma once

#include "core/dossier.h"

namespace oncebook {

/// What a row says of its work. There is no "failed": another system's failure may have happened.
enum class ImportedAs { Received, NeedsReview, Done, Handled, Dismissed, LeftOut };
constexpr auto namesOf(ImportedAs) {
    return names("received", "needs_review", "done", "handled", "dismissed", "leave_out");
}

enum class ImportOutcome { Added, Advanced, Unchanged };
constexpr auto namesOf(ImportOutcome) {
    return names("added", "advanced", "unchanged");
}

struct ImportedItem {
    QString flow;
    Key key;
    ImportedAs state = ImportedAs::Done;
    Work work;
    QString externalId;
    QString error;
    JsonText data;
    std::optional<Instant> createdAt;
    std::optional<Instant> updatedAt;
    int attempts = 0;
    qint64 duplicates = 0;
    qint64 row = 0;

    static void form(auto& self, auto&& field) {
        field("flow", self.flow, Presence::Required);
        field("key", self.key, Presence::Required);
        field("state", self.state, Presence::Required);
        field("payload", self.work.payload);
        Money::form(self.work.money, field);
        field("source", self.work.source);
        field("run_id", self.work.run);
        field("batch", self.work.batch);
        field("external_id", self.externalId);
        field("error", self.error);
        field("data", self.data);
        field("created_at", self.createdAt);
        field("updated_at", self.updatedAt);
        field("attempts", self.attempts);
        field("duplicates", self.duplicates);
        field("row", self.row);
    }
};

/// Only ever moves an item towards "it happened", and never stores a job.
ImportOutcome applyImport(Dossier& dossier, const ImportedItem& row, const Proof& proof, const Occasion& occasion);

} // namespace oncebook
