#pragma once

#include "console/files/mapping_form.h"
#include "console/session/session.h"

#include "ui_sheet_wizard.h"

namespace oncebook::console {

/// Two steps: map a file, and then see what it would do. What inherits it supplies the second.
class SheetWizard : public QDialog {
    Q_OBJECT

public:
    SheetWizard(const QString& title, const QString& lead, std::vector<Meaning> offered, QWidget* parent);

protected:
    /// Called on reaching the second step. It must change nothing.
    virtual void preview() = 0;

    [[nodiscard]] QWidget* secondStep() const { return m_ui.second; }
    [[nodiscard]] const MappingForm& form() const { return *m_form; }
    FileJob& job() { return m_job; }
    /// Until `endChange`, or a failure, nothing can be chosen but Close, which stops it part way.
    void beginChange();
    void endChange(Tone tone, const QString& message);
    void clearMessage() const { m_ui.message->clear(); }
    void showBadRows(const BadRows& bad);
    [[nodiscard]] bool skipsBadRows() const { return m_ui.skip->isChecked(); }
    [[nodiscard]] bool isHeldUpByBadRows() const { return !m_ui.skip->isHidden() && !skipsBadRows(); }
    /// A file read into the wrong flow guards nothing, so among several none is the default.
    static void offerFlows(QComboBox* box, const Session& session);

signals:
    void skippingChanged();

private:
    void showStep(QWidget* step);

    Ui::SheetWizard m_ui;
    MappingForm* m_form;
    FileJob m_job;
};

} // namespace oncebook::console
