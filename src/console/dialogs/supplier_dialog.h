#pragma once

#include "console/session/session.h"
#include "scenarios/pretend_supplier.h"

#include "ui_supplier_dialog.h"

namespace oncebook::console {

/// The other side of the demo: what has really arrived there, and how often.
class SupplierDialog : public QDialog {
    Q_OBJECT

public:
    SupplierDialog(Session& session, QWidget* parent);

private:
    void read();
    void list();

    Session& m_session;
    Ui::SupplierDialog m_ui;
    std::vector<SupplierOrder> m_orders;
};

} // namespace oncebook::console
