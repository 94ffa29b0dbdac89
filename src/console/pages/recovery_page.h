#pragma once

#include "console/pages/page.h"
#include "ledger/requests/item_lists.h"

#include "ui_recovery_page.h"

namespace oncebook::console {

/// Pause, look up, settle, resume. It keeps no state of its own: each step reads where the ledger stands.
class RecoveryPage : public Page {
    Q_OBJECT

public:
    explicit RecoveryPage(Desk& desk);

protected:
    void refresh() override;

private:
    void listFlows();
    void onFlowChosen();
    void showSteps();
    void showLookUpStep(const Flow& flow, qint64 uncertain);
    void resume();
    [[nodiscard]] QString inFlow(const QString& terms) const;

    Ui::RecoveryPage m_ui;
    LiveQuery<CountItems> m_absentQuery;
    LiveQuery<CountItems> m_answeredQuery;
    qint64 m_absent = 0;
    qint64 m_answered = 0;
};

} // namespace oncebook::console
