#pragma once

#include "console/files/sheet_wizard.h"
#include "exchange/import.h"

#include "ui_import_step.h"

namespace oncebook::console {

class ImportWizard : public SheetWizard {
    Q_OBJECT

public:
    ImportWizard(Session& session, QWidget* parent);

protected:
    void preview() override;

private:
    using Importer = ImportReport (*)(Ledger&, const ImportOptions&);
    void run(Importer importer, const std::function<void(const ImportReport&)>& then);
    void showReport(const ImportReport& report);
    void allowImporting();

    Session& m_session;
    Ui::ImportStep m_ui;
    qint64 m_changes = 0;
};

} // namespace oncebook::console
