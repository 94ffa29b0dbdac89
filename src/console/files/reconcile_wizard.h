#pragma once

#include "console/files/sheet_wizard.h"
#include "exchange/reconcile.h"

#include "ui_reconcile_step.h"

namespace oncebook::console {

class ReconcileWizard : public SheetWizard {
    Q_OBJECT

public:
    ReconcileWizard(Session& session, QWidget* parent);

protected:
    void preview() override;

private:
    [[nodiscard]] std::optional<Bucket> bucket() const { return enumNamed<Bucket>(m_ui.buckets->currentId()); }
    void showBuckets();
    void showFindings();
    void allowApplying();
    void apply();

    Session& m_session;
    Ui::ReconcileStep m_ui;
    std::shared_ptr<const Reconciliation> m_result;
};

} // namespace oncebook::console
