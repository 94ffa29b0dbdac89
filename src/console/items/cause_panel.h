#pragma once

#include "console/session/desk.h"
#include "console/widgets/record_table.h"
#include "ledger/requests/item_lists.h"

namespace oncebook::console {

/// The errors among the listed items, grouped by cause. Choosing one narrows the list to it.
class CausePanel : public QObject {
    Q_OBJECT

public:
    CausePanel(Session& session, RecordTable* table);

    void setShown(bool shown);
    void setFilter(const QString& filter);
    void refresh() { m_query.refresh(); }

signals:
    void chosen(const QString& filter);

private:
    void ask();

    RecordTable* m_table;
    LiveQuery<GroupByCause> m_query;
    QString m_filter;
};

} // namespace oncebook::console
