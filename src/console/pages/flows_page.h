#pragma once

#include "console/pages/page.h"
#include "console/widgets/settings_form.h"
#include "ledger/requests/files.h"

#include "ui_flows_page.h"

namespace oncebook::console {

class FlowsPage : public Page {
    Q_OBJECT

public:
    explicit FlowsPage(Desk& desk);

    void select(const QString& flow) const { m_ui.flows->select(flow); }
    void addFlow();
    /// Returns whether there are any.
    bool pointOutUnsavedEdits();

protected:
    void refresh() override {
        m_historyQuery.refresh();
        m_keysQuery.refresh();
    }

private:
    void listFlows();
    void onFlowChosen();
    void showFlow();
    void showHistory(const DecisionPage& page);
    void updateButtons();
    void save();
    void togglePause();
    void revert();

    Ui::FlowsPage m_ui;
    SettingsForm* m_form;
    LiveQuery<ListDecisions> m_historyQuery;
    LiveQuery<CheckFlowKeys> m_keysQuery;
    std::set<QString> m_revertible;
    QString m_flow;
    QString m_justAdded;
};

} // namespace oncebook::console
