#pragma once

#include "ledger/ledger.h"
#include "ledger/requests/flows.h"

namespace oncebook {

/// A ledger's flows, read once, to be found by the names in a file.
class KnownFlows {
public:
    explicit KnownFlows(Ledger& ledger) {
        for (const FlowView& view : ledger.call(ListFlows{}).flows) {
            m_byFoldedName[folded(view.name)] = view.toFlow();
        }
    }

    [[nodiscard]] const Flow& named(const QString& name) const {
        const auto found = m_byFoldedName.find(folded(name.trimmed()));
        if (found == m_byFoldedName.end()) {
            throw unknownFlow(name);
        }
        return found->second;
    }

private:
    std::map<QString, Flow> m_byFoldedName;
};

} // namespace oncebook
