#pragma once

#include "console/dialogs/action_dialog.h"
#include "console/session/session.h"
#include "ui_report_dialog.h"

namespace oncebook::console {

/// Asks for a period and a format, and saves the managers' report.
class ReportDialog : public ActionDialog {
    Q_OBJECT
public:
    ReportDialog(Session& session, QWidget* parent);

protected:
    void confirm() override;

private:
    void save(const QString& path);

    Session& m_session;
    Ui::ReportDialog m_ui;
};

} // namespace oncebook::console
