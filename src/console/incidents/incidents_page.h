#pragma once

#include "console/incidents/incident_pane.h"
#include "console/pages/page.h"
#include "ui_incidents_page.h"

namespace oncebook::console {

/// The managers' review: escaped first, then suspected, then blocked.
class IncidentsPage : public Page {
    Q_OBJECT
public:
    explicit IncidentsPage(Desk& desk);

    /// Shows it whether or not the list has it.
    void select(IncidentId id);
    void narrow(ExportOptions& options) const override;

protected:
    void refresh() override;

private:
    void fillChoices();
    /// Asks for the whole list that the drop-downs describe.
    [[nodiscard]] ListIncidents choices() const;
    void load();
    void showIncidents(const IncidentPage& page);

    Ui::IncidentsPage m_ui;
    IncidentPane* m_pane;
    LiveQuery<ListIncidents> m_query;
    std::vector<qint64> m_cursors;
    std::optional<qint64> m_next;
    QString m_wanted;
    bool m_turning = true;
};

} // namespace oncebook::console
