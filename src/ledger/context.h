#pragma once

#include "core/filter.h"
#include "ledger/views.h"
#include "store/dossier_rows.h"
#include "store/item_search.h"

namespace oncebook {

/// What a handler works with: one transaction, and who is asking. For handlers only.
class Context {
public:
    Context(Transaction& transaction, Actor actor) : m_transaction(transaction), m_actor(std::move(actor)) {}

    [[nodiscard]] Transaction& transaction() const { return m_transaction; }
    [[nodiscard]] Connection& db() const { return m_transaction.db; }
    [[nodiscard]] Instant now() const { return m_transaction.now; }
    [[nodiscard]] const Actor& actor() const { return m_actor; }

    /// These refuse a flow that the token does not reach.
    [[nodiscard]] const Flow& flow(const QString& name) const;
    [[nodiscard]] const Flow& flow(FlowId id) const { return reached(m_transaction.flows.withId(db(), id)); }
    [[nodiscard]] Occasion occasion(const Flow& flow) const {
        return {.flow = flow, .actor = m_actor.name, .now = now()};
    }

    /// Payloads, result data and error output.
    [[nodiscard]] bool seesContent() const { return m_actor.may(Permission::Operate); }
    /// An automation too is told the result or the error of a key that it asks for.
    [[nodiscard]] bool seesOutcomes() const { return m_actor.role != Role::Viewer; }
    /// The item as the one asking may see it.
    [[nodiscard]] ItemView view(const Item& item) const;
    [[nodiscard]] ItemView view(const Dossier& dossier) const;

    /// A viewer is not shown addresses or commands, which can be as good as a password.
    [[nodiscard]] FlowView view(const Flow& flow) const;

    [[nodiscard]] Incident shown(Incident incident) const;
    [[nodiscard]] std::vector<Event> history(ItemId item) const;

    [[nodiscard]] ItemSearch search(const FilterText& filter) const;

    /// A condition on `column`, a flow's id: the named flow, or else all that the one asking may see.
    [[nodiscard]] Sql inFlows(const std::string& column, const QString& name = {}) const;

    /// Whether this decision was made before. Refuses an id that another decision has used.
    [[nodiscard]] std::optional<DecisionRecord> madeBefore(const DecisionRecord& record) const;
    /// Appends to the decision log, in the name of the one asking.
    void log(DecisionRecord record) const;

private:
    [[nodiscard]] const Flow& reached(const Flow& flow) const;
    [[nodiscard]] Failure outOfReach() const;

    Transaction& m_transaction;
    Actor m_actor;
};

/// Refuses a batch or page size past its limit.
void checkBatchSize(size_t size);
int checkedPageSize(int limit, const char* field = "limit");

} // namespace oncebook
