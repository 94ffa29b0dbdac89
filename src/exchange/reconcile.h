#pragma once

#include "exchange/their_rows.h"
#include "ledger/ledger.h"
#include "ledger/requests/files.h"

namespace oncebook {

enum class Bucket { Found, Absent, CannotTell, Twice, OnlyThere, AmountDiffers, DoneButAbsent };
constexpr auto namesOf(Bucket) {
    return names("found", "absent", "cannot_tell", "twice", "only_there", "amount_differs", "done_but_absent");
}

enum class MatchBy { Key, ExternalId };
constexpr auto namesOf(MatchBy) {
    return names("key", "external_id");
}

struct ReconcileOptions {
    QString path;
    Mapping mapping;
    QString flow;
    MatchBy matchBy = MatchBy::Key;
    /// What the operator says the export covers. Without it, nothing is ever called absent.
    std::optional<Instant> from;
    std::optional<Instant> until;
    Progress progress;
};

struct Finding {
    Bucket bucket = Bucket::Found;
    Key key;
    std::optional<State> state;
    Amount amount;
    QString theirId;
    Amount theirAmount;
    std::optional<qint64> row;

    static void form(auto& self, auto&& field) {
        field("bucket", self.bucket);
        field("key", self.key);
        field("state", self.state);
        field("amount", self.amount);
        field("their_id", self.theirId);
        field("their_amount", self.theirAmount);
        field("row", self.row);
    }
};

struct AppliedBucket {
    qint64 applied = 0;
    qint64 refused = 0; ///< mostly because the item has moved on since
};

/// A flow held against the other side's export. Making one changes nothing.
class Reconciliation {
public:
    Reconciliation(Ledger& ledger, const ReconcileOptions& options);

    [[nodiscard]] const CountsBy<Bucket>& counts() const { return m_counts; }
    [[nodiscard]] qint64 agreeing() const { return m_agreeing; }
    [[nodiscard]] const BadRows& badRows() const { return m_badRows; }
    /// Why nothing is called absent. Empty if there is no such reason.
    [[nodiscard]] QString caveat() const;
    [[nodiscard]] std::vector<Finding> findings(Bucket bucket, size_t most) const;

    /// Makes ordinary decisions, each tied to the version that was compared, with the file's row as evidence.
    AppliedBucket apply(Ledger& ledger, Bucket bucket, const Progress& progress = {}) const;

private:
    struct Entry {
        Bucket bucket = Bucket::Found;
        std::optional<State> state;
        std::optional<quint32> place; ///< among their rows
        qint64 version = 0;
        Key key;
        Amount amount;
    };

    void readFile(const ReconcileOptions& options);
    void compare(const ScannedItem& scanned);
    [[nodiscard]] std::optional<Bucket> bucketIfAbsent(const ScannedItem& scanned) const;
    void compareTheRest(Ledger& ledger);
    [[nodiscard]] Finding findingOf(const Entry& entry) const;

    Flow m_flow;
    MatchBy m_matchBy;
    std::optional<Instant> m_from;
    std::optional<Instant> m_until;
    Proof m_proof;
    TheirRows m_theirs;
    std::vector<bool> m_matched;
    bool m_hasUnknownRows = false;
    bool m_matchesNothing = false;
    BadRows m_badRows;
    std::vector<Entry> m_entries;
    CountsBy<Bucket> m_counts;
    qint64 m_agreeing = 0;
};

QString bucketText(Bucket bucket);
/// What applying it does. Empty for the one that cannot be applied.
QString bucketRemedyText(Bucket bucket);

} // namespace oncebook
