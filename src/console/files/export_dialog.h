#pragma once

#include "console/files/file_job.h"
#include "console/session/session.h"
#include "exchange/export.h"

#include <QProgressDialog>

namespace oncebook::console {

/// Shows an export's progress. Cancelling it leaves no file.
class ExportDialog : public QProgressDialog {
    Q_OBJECT

public:
    /// Asks where to save and in which format, and then exports.
    static void ask(Session& session, const ExportOptions& wanted, QWidget* parent);

    ExportDialog(Session& session, const ExportOptions& chosen, QWidget* parent);

private:
    FileJob m_job;
};

} // namespace oncebook::console
