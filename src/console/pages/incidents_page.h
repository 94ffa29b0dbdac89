#pragma once

#include "console/pages/log_page.h"

namespace oncebook::console {

class IncidentsPage : public LogPage {
    Q_OBJECT

public:
    explicit IncidentsPage(Desk& desk);

protected:
    void refresh() override { m_query.refresh(); }
    void load(std::optional<qint64> cursor) override { m_query.ask({.cursor = cursor, .limit = recordsPerPage}); }

private:
    void showIncidents(const IncidentPage& page);

    LiveQuery<ListIncidents> m_query;
};

} // namespace oncebook::console
