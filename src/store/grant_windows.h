#pragma once

#include "core/flow.h"
#include "store/connection.h"

namespace oncebook {

/// First grants counted against a limit, in periods that begin with their first grant.
struct GrantWindow {
    static constexpr const char* wholeFlow = "*";

    QString record;
    FlowId flow{};
    Instant endsAt;
    qint64 grants = 0;
};

/// A fresh one, if the last has ended.
GrantWindow readGrantWindow(Connection& db, FlowId flow, const QString& record, Duration period, Instant now);
void countGrant(Connection& db, const GrantWindow& window, Instant now);
/// The flows that have granted this record at least so many times in their current period.
std::vector<FlowId> flowsBusyWith(Connection& db, const QString& record, qint64 grants, Instant now);

} // namespace oncebook
