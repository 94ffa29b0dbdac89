#pragma once

#include "core/bulk.h"

#include <variant>

/// The filter language of the console, the CLI and HTTP. Described in docs/filters.md.
namespace oncebook {

enum class FilterField {
    State,
    Flow,
    Key,
    Source,
    Run,
    Batch,
    ExternalId,
    Holder,
    Assignee,
    Age,
    Created,
    Updated,
    Amount,
    Currency,
    Cause,
    Bulk,
    LookUp,
    Payload,
    Text,
    Id
};
constexpr auto namesOf(FilterField) {
    return names("state", "flow", "key", "source", "run", "batch", "external_id", "holder", "assignee", "age",
                 "created", "updated", "amount", "currency", "cause", "bulk", "lookup", "payload", "text", "id");
}

/// What `state:` takes: the states, the queues, and a few useful unions.
enum class Status {
    Attention,
    Stuck,
    NeedsReview,
    Failed,
    Changed,
    Overdue,
    Uncertain,
    Received,
    Processing,
    Running,
    Held,
    Open,
    Done,
    Dismissed
};
constexpr auto namesOf(Status) {
    return names("attention", "stuck", "needs_review", "failed", "changed", "overdue", "uncertain", "received",
                 "processing", "running", "held", "open", "done", "dismissed");
}

struct TextMatch {
    QString text;
    bool isPrefix = false;
};

/// From `from` up to, but not including, `until`.
struct TimeRange {
    std::optional<Instant> from;
    std::optional<Instant> until;
};

/// An empty end is open.
struct AmountRange {
    Amount lowest;
    Amount highest;
    bool excludesEnds = false;
};

struct BulkPart {
    BulkId bulk{};
    std::optional<Tally> tally;
};

using FilterValue = std::variant<TextMatch, Status, TimeRange, AmountRange, BulkPart>;

/// Holds if any of its values does.
struct FilterTerm {
    FilterField field = FilterField::Text;
    bool negated = false;
    QString payloadPath;
    std::vector<FilterValue> values;
};

/// Holds if all of its terms do.
struct Filter {
    std::vector<FilterTerm> terms;
};

/// A mistake in a filter, and where in the text it lies.
class FilterMistake : public Failure {
public:
    FilterMistake(const QString& message, qsizetype start, qsizetype length)
        : Failure(Problem::BadFilter, message), m_start(start), m_length(length) {}

    [[nodiscard]] qsizetype start() const { return m_start; }
    [[nodiscard]] qsizetype length() const { return m_length; }

private:
    qsizetype m_start;
    qsizetype m_length;
};

/// The whole month, day or minute that `text` names.
TimeRange spanNamed(const QString& text, Instant now, const QTimeZone& zone);

/// Ages count back from `now`, and days begin in `zone`. Throws FilterMistake.
Filter parseFilter(const QString& text, Instant now, const QTimeZone& zone);

} // namespace oncebook
