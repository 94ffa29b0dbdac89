#pragma once

#include "core/flow.h"
#include "store/connection.h"

namespace oncebook {

/// A ledger's flows, kept between transactions until any process changes one.
class Flows {
public:
    /// At the start of a transaction.
    void recheck() { m_checked = false; }

    const std::map<FlowId, Flow>& all(Connection& db);
    const Flow* find(Connection& db, const QString& name);
    /// Refuses an unknown name: a flow that a typo made would switch the guard off.
    const Flow& named(Connection& db, const QString& name);
    const Flow& withId(Connection& db, FlowId id) { return all(db).at(id); }

    /// Adds the flow if it has no id. References to flows last until this is called.
    void save(Connection& db, const Flow& flow);

private:
    bool m_checked = false;
    qint64 m_generation = -1;
    std::map<FlowId, Flow> m_byId;
    std::map<QString, FlowId> m_byFoldedName;
};

} // namespace oncebook
