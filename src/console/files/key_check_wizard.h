#pragma once

#include "console/files/sheet_wizard.h"

#include "ui_key_check_step.h"

namespace oncebook::console {

class KeyCheckWizard : public SheetWizard {
    Q_OBJECT

public:
    explicit KeyCheckWizard(QWidget* parent);

protected:
    void preview() override;

private:
    Ui::KeyCheckStep m_ui;
};

} // namespace oncebook::console
