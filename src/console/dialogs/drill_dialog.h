#pragma once

#include "console/dialogs/action_dialog.h"
#include "scenarios/drill.h"

#include "ui_drill_dialog.h"

namespace oncebook::console {

class DrillDialog : public ActionDialog {
    Q_OBJECT

public:
    DrillDialog(QString owner, QWidget* parent);
    ~DrillDialog() override;
    Q_DISABLE_COPY_MOVE(DrillDialog)

    /// A drill, unlike a decision, can be given up half way.
    void reject() override { QDialog::reject(); } // NOLINT(bugprone-parent-virtual-call)

protected:
    void confirm() override;

private:
    enum class Format { Html, Pdf };
    /// Shared with the thread that runs the drill.
    struct Run {
        std::atomic<bool> wanted = true;
        std::atomic<int> current = -1;
        DrillResult result;
    };

    void showCases();
    void chooseFile(Format format);

    Ui::DrillDialog m_ui;
    QString m_owner;
    std::shared_ptr<Run> m_run = std::make_shared<Run>();
    std::optional<DrillResult> m_result;
};

} // namespace oncebook::console
