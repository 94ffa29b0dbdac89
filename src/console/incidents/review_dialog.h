#pragma once

#include "console/dialogs/action_dialog.h"
#include "console/session/session.h"
#include "ledger/requests/incident_review.h"
#include "ui_review_dialog.h"

namespace oncebook::console {

class ReviewDialog : public ActionDialog {
    Q_OBJECT
public:
    ReviewDialog(Session& session, const Incident& incident, const QStringList& owners, QWidget* parent);

protected:
    void confirm() override;

private:
    Session& m_session;
    Ui::ReviewDialog m_ui;
    ReviewIncident m_review;
};

} // namespace oncebook::console
