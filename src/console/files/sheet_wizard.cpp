#include "console/files/sheet_wizard.h"

namespace oncebook::console {

SheetWizard::SheetWizard(const QString& title, const QString& lead, std::vector<Meaning> offered, QWidget* parent)
    : QDialog(parent), m_form(new MappingForm(std::move(offered))) {
    m_ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_ui.title->setText(title);
    m_ui.lead->setText(lead);
    m_ui.steps->addWidget(m_form);
    m_ui.nextButton->setEnabled(false);
    connect(m_form, &MappingForm::readable, m_ui.nextButton, &QWidget::setEnabled);
    connect(m_ui.closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui.backButton, &QPushButton::clicked, this, [this] { showStep(m_form); });
    connect(m_ui.nextButton, &QPushButton::clicked, this, [this] {
        showStep(m_ui.second);
        preview();
    });
    connect(m_ui.skip, &QCheckBox::toggled, this, &SheetWizard::skippingChanged);
    connect(&m_job, &FileJob::progressed, m_ui.working, &QLabel::setText);
    connect(&m_job, &FileJob::failed, this, [this](const QString& message) { endChange(Tone::Danger, message); });
    showStep(m_form);
}

void SheetWizard::showStep(QWidget* step) {
    m_job.cancel();
    clearMessage();
    showBadRows({});
    m_ui.skip->setChecked(false);
    m_ui.steps->setCurrentWidget(step);
    m_ui.backButton->setVisible(step != m_form);
    m_ui.nextButton->setVisible(step == m_form);
    if (step->focusProxy() != nullptr) {
        step->setFocus();
    }
}

void SheetWizard::beginChange() {
    clearMessage();
    m_ui.second->setEnabled(false);
    m_ui.backButton->setEnabled(false);
}

void SheetWizard::endChange(Tone tone, const QString& message) {
    m_ui.second->setEnabled(true);
    m_ui.backButton->setEnabled(true);
    m_ui.message->present(tone, message);
}

void SheetWizard::showBadRows(const BadRows& bad) {
    m_ui.badRows->setPlainText(bad.listed.join(u'\n'));
    m_ui.badRows->setVisible(bad.count > 0);
    m_ui.skip->setText(tr("Skip the rows that cannot be read (%1)").arg(countText(bad.count)));
    m_ui.skip->setVisible(bad.count > 0);
}

void SheetWizard::offerFlows(QComboBox* box, const Session& session) {
    for (const Flow& flow : session.flows()) {
        box->addItem(flow.name);
    }
    box->setPlaceholderText(tr("Choose a flow"));
    box->setCurrentIndex(box->count() == 1 ? 0 : -1);
}

} // namespace oncebook::console
