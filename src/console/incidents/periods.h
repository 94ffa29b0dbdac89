#pragma once

#include "core/text.h"

#include <QDate>

namespace oncebook::console {

/// Days that a manager picks by name.
struct NamedPeriod {
    QString name;
    QDate first;
    QDate last;
};

inline std::vector<NamedPeriod> namedPeriods(QDate today) {
    const QDate month(today.year(), today.month(), 1);
    return {{Text::tr("Last 30 days"), today.addDays(-29), today},
            {Text::tr("Last 7 days"), today.addDays(-6), today},
            {Text::tr("Today"), today, today},
            {Text::tr("This month"), month, month.addMonths(1).addDays(-1)},
            {Text::tr("Last month"), month.addMonths(-1), month.addDays(-1)}};
}

} // namespace oncebook::console
