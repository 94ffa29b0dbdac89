#pragma once

#include "console/session/desk.h"
#include "ledger/requests/incidents.h"
#include "ui_incident_pane.h"

namespace oncebook::console {

/// One incident: why it happened, both attempts side by side, and what has been done about it.
class IncidentPane : public QFrame {
    Q_OBJECT
public:
    explicit IncidentPane(Desk& desk);

    void follow(IncidentId id) { m_query.ask({id}); }
    void clear();
    void refresh() { m_query.refresh(); }
    void review();

    QStringList knownOwners;

private:
    void present(IncidentDetail detail);
    [[nodiscard]] Html attempts() const;
    [[nodiscard]] Html standing() const;

    Desk& m_desk;
    Ui::IncidentPane m_ui;
    LiveQuery<GetIncident> m_query;
    IncidentDetail m_detail;
};

/// The one action that stops a loop.
void pauseFlowsOf(Desk& desk, IncidentId incident);

} // namespace oncebook::console
